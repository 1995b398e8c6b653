import type { Delivery } from '@valvur/contracts';
import { CellDetail, type Column } from '@valvur/ui';
import type { IntlShape } from 'react-intl';
import { TestBadge } from '../../readings/TestBadge.tsx';
import { recipientOf } from './delivery-facts.ts';
import { DeliveryOutcome } from './DeliveryOutcome.tsx';

/** Who, how and with what result: all that a test shows. */
export function outcomeColumns(intl: IntlShape): Column<Delivery>[] {
  return [
    {
      header: intl.formatMessage({ id: 'delivery.to' }),
      cell: (delivery) => (
        <>
          {recipientOf(delivery)}
          {delivery.to && delivery.to !== recipientOf(delivery) && <CellDetail>{delivery.to}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'delivery.channel' }),
      cell: ({ channel, isFallback }) => (
        <>
          {intl.formatMessage({ id: `delivery.channel.${channel}` })}
          {isFallback && <CellDetail>{intl.formatMessage({ id: 'delivery.fallback' })}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'delivery.state' }),
      cell: (delivery) => <DeliveryOutcome delivery={delivery} />,
    },
  ];
}

export function recordColumns(intl: IntlShape): Column<Delivery>[] {
  return [
    ...outcomeColumns(intl),
    {
      header: intl.formatMessage({ id: 'delivery.topic' }),
      cell: ({ topic, about, test, digestOf }) => (
        <>
          {intl.formatMessage({ id: `delivery.topic.${topic}` })} {test && <TestBadge />}
          {about && <CellDetail>{about}</CellDetail>}
          {digestOf !== null && (
            <CellDetail>{intl.formatMessage({ id: 'delivery.digest' }, { count: digestOf })}</CellDetail>
          )}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'delivery.attempts' }),
      align: 'end',
      cell: ({ attempts }) => intl.formatNumber(attempts),
    },
    {
      header: intl.formatMessage({ id: 'list.time' }),
      align: 'end',
      cell: ({ queuedAt }) => (
        <time dateTime={queuedAt}>
          {intl.formatDate(queuedAt, { dateStyle: 'medium', timeStyle: 'medium' })}
        </time>
      ),
    },
  ];
}
