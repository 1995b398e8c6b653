import { estimateOf, type Offer } from '@valvur/contracts';
import { BillTable, useDay, useMoney } from '@valvur/sdk/panel';
import { FormCard, PlainText, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { FactCard } from '../../layout/FactCard.tsx';
import { Stack } from '../../layout/Stack.tsx';
import { NO_VALUE } from '../../lists/Cells.tsx';
import { PlanCell } from '../../lists/PlanCell.tsx';
import styles from '../offer-editor/OfferEditor.module.css';

export function OfferSummary({ offer }: { offer: Offer }): ReactNode {
  const intl = useIntl();
  const day = useDay();
  const money = useMoney();
  const { terms } = offer;
  const facts = [
    { label: intl.formatMessage({ id: 'demo.name' }), value: offer.name },
    { label: intl.formatMessage({ id: 'list.company' }), value: offer.companyName || NO_VALUE },
    { label: intl.formatMessage({ id: 'form.email' }), value: offer.email },
    {
      label: intl.formatMessage({ id: 'form.language' }),
      value: intl.formatMessage({ id: `language.${offer.language}` }),
    },
    {
      label: intl.formatMessage({ id: 'offers.country' }),
      value: intl.formatDisplayName(offer.country, { type: 'region' }),
    },
    {
      label: intl.formatMessage({ id: 'offers.office' }),
      value: intl.formatMessage({ id: `site.part.${offer.office}` }),
    },
    { label: intl.formatMessage({ id: 'subscription.plan' }), value: <PlanCell terms={terms} /> },
    {
      label: intl.formatMessage({ id: 'subscription.minimumTerm' }),
      value:
        terms.minimumTermMonths > 0
          ? intl.formatMessage({ id: 'subscription.months' }, { months: terms.minimumTermMonths })
          : NO_VALUE,
    },
    {
      label: intl.formatMessage({ id: `subscription.regular.${terms.plan}` }),
      value: money(estimateOf(terms, 0).later, terms.currency),
    },
    { label: intl.formatMessage({ id: 'offers.validUntil' }), value: day(offer.validUntil) },
  ];

  return (
    <div className={styles.columns}>
      <Stack>
        <Section title={intl.formatMessage({ id: 'offers.terms' })}>
          <FactCard facts={facts} />
        </Section>
        {offer.note && (
          <Section title={intl.formatMessage({ id: 'offers.note' })}>
            <FormCard>
              <PlainText>{offer.note}</PlainText>
            </FormCard>
          </Section>
        )}
      </Stack>
      <Section title={intl.formatMessage({ id: 'offers.firstInvoice' })}>
        <FormCard>
          <BillTable
            label={intl.formatMessage({ id: 'offers.firstInvoice' })}
            bill={offer.firstInvoice}
            currency={terms.currency}
          />
        </FormCard>
      </Section>
    </div>
  );
}
