import { CURRENCIES, formatMoney, ITEMS, PLANS, type PublicPrices } from '@valvur/contracts';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Section } from '../layout/Section.tsx';
import shared from '../layout/shared.module.css';
import { PriceNote } from './PriceNote.tsx';
import styles from './pricing.module.css';

const CHARGES = [...PLANS, 'maintenance'] as const;

/** The whole price list, in both currencies, so that it reads without script. */
export function UnitPrices({ list }: { list: PublicPrices }): ReactNode {
  const { locale } = useIntl();
  return (
    <Section title="prices.title" lead="prices.lead">
      <div className={shared.panels}>
        {CURRENCIES.map((currency) => (
          <div key={currency} className={shared.panel}>
            <table className={styles.prices}>
              <thead>
                <tr>
                  <th scope="col">
                    <FormattedMessage id={`currency.${currency}`} />
                  </th>
                  {ITEMS.map((item) => (
                    <th key={item} scope="col">
                      <FormattedMessage id={`prices.per.${item}`} />
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {CHARGES.map((charge) => (
                  <tr key={charge}>
                    <th scope="row">
                      <FormattedMessage id={`prices.charge.${charge}`} />
                    </th>
                    {ITEMS.map((item) => (
                      <td key={item}>{formatMoney(list.prices[currency][charge][item], currency, locale)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ))}
      </div>
      <PriceNote list={list} />
    </Section>
  );
}
