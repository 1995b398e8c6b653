import type { DemoRequest, QuoteRequest } from '@valvur/contracts';
import { Card, type Fact, FactList } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ContactLink } from '../../lists/Cells.tsx';

interface ContactFactsProps {
  request: DemoRequest | QuoteRequest;
  /** What only this kind of request has. */
  more: Fact[];
}

export function ContactFacts({
  request: { email, phone, language, receivedAt },
  more,
}: ContactFactsProps): ReactNode {
  const intl = useIntl();
  const facts = [
    {
      label: intl.formatMessage({ id: 'form.email' }),
      value: <ContactLink href={`mailto:${email}`}>{email}</ContactLink>,
    },
    {
      label: intl.formatMessage({ id: 'form.phone' }),
      value: <ContactLink href={`tel:${phone.replaceAll(/[^\d+]/g, '')}`}>{phone}</ContactLink>,
    },
    {
      label: intl.formatMessage({ id: 'form.language' }),
      value: intl.formatMessage({ id: `language.${language}` }),
    },
    {
      label: intl.formatMessage({ id: 'demo.receivedAt' }),
      value: intl.formatDate(receivedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    },
  ];
  return (
    <Card>
      <FactList facts={[...facts, ...more]} />
    </Card>
  );
}
