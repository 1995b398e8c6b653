import type { Gateway } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { type Column, Table, TextLink, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../readings/reading-format.ts';
import { GatewayStatus } from './GatewayStatus.tsx';

export function GatewayTable({ gateways }: { gateways: Gateway[] }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const columns: Column<Gateway>[] = [
    {
      header: intl.formatMessage({ id: 'gateway.name' }),
      cell: ({ id, name }) => <TextLink to={pathTo('gateway', { id })}>{name}</TextLink>,
    },
    {
      header: intl.formatMessage({ id: 'gateway.status' }),
      cell: (gateway) => <GatewayStatus gateway={gateway} />,
    },
    { header: intl.formatMessage({ id: 'gateway.code' }), cell: ({ code }) => <code>{code}</code> },
    {
      header: intl.formatMessage({ id: 'gateway.sensors' }),
      align: 'end',
      cell: ({ sensorCount }) => intl.formatNumber(sensorCount),
    },
    {
      header: intl.formatMessage({ id: 'gateway.lastSeen' }),
      align: 'end',
      cell: ({ lastSeenAt }) => (lastSeenAt ? <TimeAgo at={lastSeenAt} /> : NO_VALUE),
    },
  ];
  return (
    <Table
      label={intl.formatMessage({ id: 'gateways.title' })}
      columns={columns}
      rows={gateways}
      rowKey={({ id }) => id}
    />
  );
}
