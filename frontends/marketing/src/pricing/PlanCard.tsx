import { formatMoney, PLAN_NAMES } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import { type ReactNode, useId } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import type { QuoteWish } from '../demo/demo-request.ts';
import { DemoButton } from '../demo/DemoButton.tsx';
import shared from '../layout/shared.module.css';
import type { MessageId } from '../locale/messages.ts';
import type { PlanCost } from './comparison.ts';
import styles from './PlanCard.module.css';

interface PlanCardProps {
  cost: PlanCost;
  years: number;
  wish: QuoteWish;
}

export function PlanCard({ cost, years, wish }: PlanCardProps): ReactNode {
  const { locale } = useIntl();
  const language = useLanguage();
  const nameId = useId();
  const { plan, total, termMonths, isLowest } = cost;
  const money = (amount: number): string => formatMoney(amount, wish.currency, locale);
  const values = { plan, years, months: termMonths };

  return (
    <article
      className={`${shared.panel} ${styles.plan}`}
      aria-labelledby={nameId}
      data-lowest={isLowest || undefined}
    >
      <div className={styles.head}>
        <h3 id={nameId}>{PLAN_NAMES[plan][language]}</h3>
        {isLowest && (
          <span className={styles.lowest}>
            <FormattedMessage id="plan.lowest" />
          </span>
        )}
      </div>
      <p className={styles.total}>{money(total)}</p>
      <p className={styles.span}>
        <FormattedMessage id={termMonths > years * 12 ? 'plan.totalOfTerm' : 'plan.total'} values={values} />
      </p>
      <dl>
        {paymentsOf(cost).map(([label, amount]) => (
          <div key={label}>
            <dt>
              <FormattedMessage id={label} values={values} />
            </dt>
            <dd>{money(amount)}</dd>
          </div>
        ))}
      </dl>
      <DemoButton label="pricing.quote" wish={wish} />
    </article>
  );
}

function paymentsOf({ plan, first, later }: PlanCost): [label: MessageId, amount: number][] {
  if (plan === 'purchase') {
    return [
      ['plan.once', first],
      ['plan.maintenance', later],
    ];
  }
  if (first === later) return [['plan.each', later]];
  return [
    ['plan.atFirst', first],
    ['plan.later', later],
  ];
}
