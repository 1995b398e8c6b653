import { type Subscription, type SubscriptionQuery, subscriptionRoutes } from '@valvur/contracts';
import { dayBefore, SubscriptionStateBadge, useDay, useRowCommand } from '@valvur/sdk/panel';
import { actionsColumn, CellDetail, type DataColumn, type MenuAction } from '@valvur/ui';
import { CalendarX2, Link2, Play, SlidersHorizontal } from 'lucide-react';
import { useIntl } from 'react-intl';
import { NameButton } from '../../lists/Cells.tsx';
import { PlanCell } from '../../lists/PlanCell.tsx';

export interface OpenSubscription {
  subscription: Subscription;
  dialog: 'details' | 'quantities' | 'cancel';
}

export function useSubscriptionColumns(
  onOpen: (open: OpenSubscription) => void,
): DataColumn<Subscription, SubscriptionQuery['sort']>[] {
  const intl = useIntl();
  const day = useDay();
  const resume = useRowCommand(subscriptionRoutes.resumeAnySubscription);

  function actionsOf(subscription: Subscription): MenuAction[] {
    const { id, state } = subscription;
    const opening = (dialog: OpenSubscription['dialog']) => () => onOpen({ subscription, dialog });
    const actions: MenuAction[] = [
      { label: intl.formatMessage({ id: 'contracts.details' }), icon: Link2, onAction: opening('details') },
    ];
    if (state !== 'ended')
      actions.push({
        label: intl.formatMessage({ id: 'quantities.change' }),
        icon: SlidersHorizontal,
        onAction: opening('quantities'),
      });
    if (state === 'ending')
      actions.push({
        label: intl.formatMessage({ id: 'contracts.resume' }),
        icon: Play,
        onAction: () => resume({ params: { id } }, intl.formatMessage({ id: 'contracts.resumed' })),
      });
    if (state === 'active')
      actions.push({
        label: intl.formatMessage({ id: 'cancellation.title' }),
        icon: CalendarX2,
        isDestructive: true,
        onAction: opening('cancel'),
      });
    return actions;
  }

  return [
    {
      header: intl.formatMessage({ id: 'list.company' }),
      sort: 'companyName',
      cell: (subscription) => (
        <NameButton onPress={() => onOpen({ subscription, dialog: 'details' })}>
          {subscription.companyName}
        </NameButton>
      ),
    },
    {
      header: intl.formatMessage({ id: 'subscription.plan' }),
      cell: ({ terms }) => <PlanCell terms={terms} />,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state, renewsOn, endsOn }) => (
        <>
          <SubscriptionStateBadge state={state} />
          <CellDetail>
            {endsOn
              ? intl.formatMessage({ id: 'contracts.lastDay' }, { day: day(dayBefore(endsOn)) })
              : intl.formatMessage({ id: 'contracts.renewsOn' }, { day: day(renewsOn) })}
          </CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'subscription.contract' }),
      sort: '-acceptedAt',
      cell: ({ contractRevision, acceptedAt, acceptedBy }) => (
        <>
          {intl.formatMessage(
            { id: 'subscription.contractValue' },
            { revision: contractRevision, date: intl.formatDate(acceptedAt, { dateStyle: 'medium' }) },
          )}
          <CellDetail>{acceptedBy}</CellDetail>
        </>
      ),
    },
    actionsColumn(intl, { nameOf: ({ companyName }) => companyName, actionsOf }),
  ];
}
