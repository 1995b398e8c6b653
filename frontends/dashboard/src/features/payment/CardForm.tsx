import { type Currency, paymentRoutes, StartCardPayment } from '@valvur/contracts';
import { useCommand, useLanguage, usePlatform } from '@valvur/sdk';
import { ErrorNotice, type ParsedDraft, parseByContract, useDraft, useMoney } from '@valvur/sdk/panel';
import { Button, FieldRow, Form, FormActions, FormCard, FormText, Section, TextField } from '@valvur/ui';
import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { OpenInvoice } from './card-outcome.ts';
import { rememberTriedInvoice } from './tried-invoice.ts';

type Payer = StartCardPayment['payer'];

const NOBODY: Payer = { name: '', surname: '', identityNumber: '', email: '', phone: '' };

interface CardFormProps {
  reference: string;
  invoice: OpenInvoice;
  currency: Currency;
}

interface FieldBinding {
  label: string;
  value: string;
  error: string | undefined;
  onChange: (text: string) => void;
}

function parsePayer(draft: Payer): ParsedDraft<Payer, Payer> {
  const parsed = parseByContract<Payer, typeof StartCardPayment.shape.payer>(
    StartCardPayment.shape.payer,
    draft,
  );
  return { ...parsed, errors: parsed.faults?.phone ? { phone: 'pay.card.phoneFault' } : {} };
}

/** Asks for what the provider needs to know of the payer, and leads to its page. The card is typed there. */
export function CardForm({ reference, invoice, currency }: CardFormProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  const { refresher } = usePlatform();
  const start = useCommand(paymentRoutes.startCardPayment);
  const { draft, change, errorAt, errorOf, submit } = useDraft(NOBODY, parsePayer);

  function bind(field: keyof Payer): FieldBinding {
    return {
      label: intl.formatMessage({ id: `pay.payer.${field}` }),
      value: draft[field],
      error: errorOf(field) ?? errorAt(field),
      onChange: (text) => change({ [field]: text }),
    };
  }

  function send(payer: Payer): void {
    if (start.isPending) return;
    start.mutate(
      { params: { reference }, body: { invoiceId: invoice.id, language, payer } },
      {
        onSuccess: ({ url }) => {
          rememberTriedInvoice(reference, invoice.id);
          location.assign(url);
        },
        // Somebody else may have paid it in the meantime.
        onError: () => refresher.refresh(),
      },
    );
  }

  return (
    <Section title={<FormattedMessage id="pay.card.title" />}>
      <FormCard>
        <Form onSubmit={() => submit(send)}>
          <FormText>
            <FormattedMessage id="pay.card.explanation" />
          </FormText>
          <FieldRow>
            <TextField {...bind('name')} autoComplete="given-name" />
            <TextField {...bind('surname')} autoComplete="family-name" />
          </FieldRow>
          <FieldRow>
            <TextField {...bind('email')} type="email" autoComplete="email" />
            <TextField {...bind('phone')} type="tel" autoComplete="tel" />
          </FieldRow>
          <TextField {...bind('identityNumber')} />
          <ErrorNotice error={start.error} />
          <FormActions>
            <Button type="submit" variant="primary" icon={CreditCard} isPending={start.isPending}>
              <FormattedMessage id="pay.card.submit" values={{ amount: money(invoice.balance, currency) }} />
            </Button>
          </FormActions>
        </Form>
      </FormCard>
    </Section>
  );
}
