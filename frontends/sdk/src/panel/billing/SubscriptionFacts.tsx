import { estimateOf, ITEMS, PLAN_NAMES, type Subscription } from '@valvur/contracts';
import { type Fact, FactList } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useLanguage } from '#singletons';
import type { MessageId } from '../message-id.ts';
import { SubscriptionStateBadge } from './BillingBadges.tsx';
import { dayBefore, useDay } from './days.ts';
import { useMoney } from './money.ts';

/** What was agreed, by whom, and what comes next. It sits in a `Card`. */
export function SubscriptionFacts({ subscription }: { subscription: Subscription }): ReactNode {
  const intl = useIntl();
  const language = useLanguage();
  const money = useMoney();
  const day = useDay();
  const { terms, state, startsOn, renewsOn, endsOn, credit } = subscription;
  const { plan, currency, discountPercent, minimumTermMonths } = terms;
  const facts: Fact[] = [];

  function add(id: MessageId, value: ReactNode): void {
    facts.push({ label: intl.formatMessage({ id }), value });
  }

  add('subscription.plan', PLAN_NAMES[plan][language]);
  add('subscription.state', <SubscriptionStateBadge state={state} />);
  for (const item of ITEMS) {
    add(
      `billing.item.${item}`,
      `${intl.formatNumber(terms.quantities[item])} × ${money(terms.unitAmounts[item], currency)}`,
    );
  }
  add(`subscription.regular.${plan}`, money(estimateOf(terms, 0).later, currency));
  if (discountPercent > 0) {
    add(
      'subscription.discount',
      intl.formatMessage({ id: 'subscription.discountValue' }, { percent: discountPercent, plan }),
    );
  }
  if (minimumTermMonths > 0) {
    add(
      'subscription.minimumTerm',
      intl.formatMessage({ id: 'subscription.months' }, { months: minimumTermMonths }),
    );
  }
  add('subscription.startsOn', day(startsOn));
  if (endsOn === null || renewsOn < endsOn) add('subscription.renewsOn', day(renewsOn));
  if (endsOn !== null) add('subscription.lastDay', day(dayBefore(endsOn)));
  if (credit > 0) add('subscription.credit', money(credit, currency));
  add('subscription.acceptedBy', subscription.acceptedBy);
  add(
    'subscription.contract',
    intl.formatMessage(
      { id: 'subscription.contractValue' },
      {
        revision: subscription.contractRevision,
        date: intl.formatDate(subscription.acceptedAt, { dateStyle: 'medium' }),
      },
    ),
  );

  return <FactList facts={facts} />;
}
