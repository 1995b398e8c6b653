import {
  describeLine,
  estimateOf,
  lineOf,
  periodLines,
  periodsInTerm,
  totalsOf,
  type Vat,
} from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { useMoney } from '@valvur/sdk/panel';
import { FormText } from '@valvur/ui';
import { Fragment, type ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { Priced } from './offer-draft.ts';
import styles from './OfferEditor.module.css';

interface OfferTotalsProps {
  priced: Priced | undefined;
  /** Unknown until a country is chosen. */
  vatRate: Vat | undefined;
}

/** What the offer comes to as it is typed. */
export function OfferTotals({ priced, vatRate }: OfferTotalsProps): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  if (!priced)
    return (
      <FormText>
        <FormattedMessage id="offers.noTotals" />
      </FormText>
    );

  const { terms, extraLines } = priced;
  const lines = [
    ...periodLines(terms, 0),
    ...extraLines.map((extra) => lineOf({ ...extra, charge: 'other' })),
  ];
  const { discount, net, vat } = totalsOf(lines, terms.discountPercent, vatRate?.percent ?? 0);
  const { first, later, total } = estimateOf(terms, 0);

  function sumOf(label: string, amount: number, isSum?: true): ReactNode {
    return (
      <div data-sum={isSum}>
        <dt>{label}</dt>
        <dd>{money(amount, terms.currency)}</dd>
      </div>
    );
  }

  return (
    <>
      <dl className={styles.sums}>
        {lines.map((each, index) => (
          <Fragment key={index}>
            {sumOf(`${describeLine(each, language)} × ${intl.formatNumber(each.quantity)}`, each.amount)}
          </Fragment>
        ))}
        {discount > 0 &&
          sumOf(intl.formatMessage({ id: 'bill.discount' }, { percent: terms.discountPercent }), -discount)}
        {sumOf(intl.formatMessage({ id: 'bill.net' }), net)}
        {vatRate && (
          <>
            {sumOf(
              intl.formatMessage({ id: `bill.vat.${vatRate.basis}` }, { percent: vatRate.percent }),
              vat,
            )}
            {sumOf(intl.formatMessage({ id: 'offers.firstWithVat' }), net + vat, true)}
          </>
        )}
        {periodsInTerm(terms) > 1 &&
          sumOf(intl.formatMessage({ id: 'offers.termTotal' }), total - first + net)}
        {sumOf(intl.formatMessage({ id: `offers.later.${terms.plan}` }), later)}
      </dl>
      <FormText>
        <FormattedMessage id="offers.withoutVat" />
      </FormText>
    </>
  );
}
