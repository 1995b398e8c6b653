import { type Delivery, deliveryRoutes } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import {
  type DataColumn,
  DataTable,
  EmptyState,
  FailedState,
  LinkButton,
  Skeleton,
  StaleState,
  useTableView,
} from '@valvur/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, type IntlShape, useIntl } from 'react-intl';
import { DeliveryState } from './DeliveryState.tsx';

const PAGE_SIZE = 25;

/** Every message sent about an alarm, newest first. */
export function DeliveryRecord(): ReactNode {
  const intl = useIntl();
  const view = useTableView({});
  const { data, dataUpdatedAt, isError, refetch } = useResource(
    deliveryRoutes.listDeliveries,
    { query: { limit: PAGE_SIZE, cursor: view.cursor } },
    { changedBy: ['notifications.'] },
  );
  const retry = (): void => void refetch();

  function fallback(): ReactNode {
    if (data) return <NoDeliveries />;
    if (!isError) return <Skeleton />;
    return (
      <FailedState
        title={intl.formatMessage({ id: 'deliveries.failed.title' })}
        description={intl.formatMessage({ id: 'deliveries.failed.description' })}
        onRetry={retry}
      />
    );
  }

  return (
    <>
      {data && isError && <StaleState updatedAt={dataUpdatedAt} onRetry={retry} />}
      <DataTable
        label={intl.formatMessage({ id: 'deliveries.label' })}
        columns={columnsOf(intl)}
        rows={data?.items}
        rowKey={({ id }) => id}
        // The record has one order, so no column offers another.
        sort="-queuedAt"
        onSort={() => undefined}
        paging={view}
        nextCursor={data?.nextCursor ?? null}
        fallback={fallback()}
      />
    </>
  );
}

function columnsOf(intl: IntlShape): DataColumn<Delivery>[] {
  return [
    { header: intl.formatMessage({ id: 'delivery.to' }), cell: ({ to }) => to },
    {
      header: intl.formatMessage({ id: 'delivery.channel' }),
      cell: ({ channel }) => intl.formatMessage({ id: `delivery.channel.${channel}` }),
    },
    {
      header: intl.formatMessage({ id: 'delivery.state' }),
      cell: (delivery) => <DeliveryState delivery={delivery} />,
    },
    {
      header: intl.formatMessage({ id: 'delivery.queuedAt' }),
      cell: ({ queuedAt }) => (
        <time dateTime={queuedAt}>
          {intl.formatDate(queuedAt, { dateStyle: 'medium', timeStyle: 'medium' })}
        </time>
      ),
      align: 'end',
    },
  ];
}

function NoDeliveries(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <EmptyState
      icon={Send}
      title={intl.formatMessage({ id: 'deliveries.empty.title' })}
      description={intl.formatMessage({ id: 'deliveries.empty.description' })}
      action={
        <LinkButton to={pathTo('rules')}>
          <FormattedMessage id="deliveries.empty.action" />
        </LinkButton>
      }
    />
  );
}
