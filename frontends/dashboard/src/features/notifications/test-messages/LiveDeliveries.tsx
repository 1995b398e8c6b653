import { deliveryRoutes } from '@valvur/contracts';
import { type Freshness, useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { FormText, Notice, Table } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { outcomeColumns } from '../record/delivery-columns.tsx';

/** As many as one request may name. */
const MOST_SHOWN = 100;

/** An attempt that will be repeated makes no event, and somebody is watching. */
const FRESHNESS: Freshness = { changedBy: ['notifications.delivery.'], pollMs: 2000 };

/** Messages that have just been queued, each with its state as it changes. */
export function LiveDeliveries({ ids }: { ids: string[] }): ReactNode {
  if (ids.length === 0) {
    return (
      <Notice tone="warning">
        <FormattedMessage id="notificationTest.nobody" />
      </Notice>
    );
  }
  return (
    <>
      <DeliveryTable ids={ids.slice(0, MOST_SHOWN)} />
      {ids.length > MOST_SHOWN && (
        <FormText>
          <FormattedMessage id="notificationTest.more" values={{ count: ids.length - MOST_SHOWN }} />
        </FormText>
      )}
    </>
  );
}

function DeliveryTable({ ids }: { ids: string[] }): ReactNode {
  const intl = useIntl();
  const query = { ids: ids.join(','), limit: MOST_SHOWN };
  const deliveries = useResource(deliveryRoutes.listDeliveries, { query }, FRESHNESS);
  return (
    <Loaded query={deliveries} height="6rem">
      {({ items }) => (
        <Table
          label={intl.formatMessage({ id: 'notificationTest.messages' })}
          columns={outcomeColumns(intl)}
          rows={items}
          rowKey={({ id }) => id}
        />
      )}
    </Loaded>
  );
}
