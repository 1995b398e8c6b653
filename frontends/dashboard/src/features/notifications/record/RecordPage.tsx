import { type Delivery, deliveryRoutes } from '@valvur/contracts';
import { type Freshness, useCan, usePathTo } from '@valvur/sdk';
import { isBlank, ListTable, usePagedList, useRowCommand } from '@valvur/sdk/panel';
import {
  actionsColumn,
  dateRangeOf,
  EmptyState,
  instantsOf,
  LinkButton,
  type MenuAction,
  useTableView,
  useTimeZone,
} from '@valvur/ui';
import { ListFilter, RotateCw, Send, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { restricted } from '../../../access/restricted.tsx';
import { NotificationsPage } from '../NotificationsPage.tsx';
import { recordColumns } from './delivery-columns.tsx';
import { canRetry, recipientOf } from './delivery-facts.ts';
import { RecordView } from './record-view.ts';
import { RecordFilterBar } from './RecordFilterBar.tsx';

/** An attempt that will be repeated makes no event. */
const FRESHNESS: Freshness = { changedBy: ['notifications.delivery.'], pollMs: 15_000 };

export const RecordPage = restricted('deliveries:read', 'notifications.title', DeliveryRecord);

function DeliveryRecord(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const timeZone = useTimeZone();
  const view = useTableView(RecordView.shape);
  const { start, end, ...filters } = view.values;
  const days = dateRangeOf(start, end);
  const filter = { ...filters, ...(days && instantsOf(days, timeZone)) };
  const list = usePagedList(deliveryRoutes.listDeliveries, { ...view, values: filter }, FRESHNESS);
  const mayRetry = useCan('deliveries:retry');
  const retry = useRowCommand(deliveryRoutes.retryDelivery);
  const title = intl.formatMessage({ id: 'notifications.title' });

  function actionsOf(delivery: Delivery): MenuAction[] {
    const { id, state, alarmId } = delivery;
    const actions: MenuAction[] = [];
    if (mayRetry && canRetry(delivery)) {
      const done = intl.formatMessage({ id: 'delivery.retried' }, { name: recipientOf(delivery) });
      actions.push({
        label: intl.formatMessage({ id: state === 'unknown' ? 'delivery.resend' : 'delivery.retry' }),
        icon: RotateCw,
        onAction: () => retry({ params: { id } }, done),
      });
    }
    if (alarmId) {
      actions.push({
        label: intl.formatMessage({ id: 'delivery.toAlarm' }),
        icon: Siren,
        onAction: () => void navigate(pathTo('alarm', { id: alarmId })),
      });
    }
    if (alarmId && alarmId !== filters.alarmId) {
      actions.push({
        label: intl.formatMessage({ id: 'delivery.sameAlarm' }),
        icon: ListFilter,
        onAction: () => view.change({ alarmId }),
      });
    }
    return actions;
  }

  return (
    <NotificationsPage title={title} description={intl.formatMessage({ id: 'deliveries.description' })}>
      {!isBlank(list, view) && <RecordFilterBar view={view} />}
      <ListTable
        label={intl.formatMessage({ id: 'deliveries.title' })}
        view={view}
        list={list}
        columns={[...recordColumns(intl), actionsColumn(intl, { nameOf: recipientOf, actionsOf })]}
        rowKey={({ id }) => id}
        empty={<NoDeliveries />}
      />
    </NotificationsPage>
  );
}

function NoDeliveries(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const mayManage = useCan('notifications:manage');
  return (
    <EmptyState
      icon={Send}
      title={intl.formatMessage({ id: 'deliveries.empty.title' })}
      description={intl.formatMessage({ id: 'deliveries.empty.description' })}
      action={
        mayManage && (
          <LinkButton to={pathTo('scenarios')}>
            <FormattedMessage id="deliveries.empty.action" />
          </LinkButton>
        )
      }
    />
  );
}
