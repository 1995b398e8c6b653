import type { Gateway, GatewayQuery } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CellDetail, type DataColumn, TextLink, TimeAgo } from '@valvur/ui';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../readings/reading-format.ts';
import { GatewayStatus } from './GatewayStatus.tsx';

export function useGatewayColumns(): DataColumn<Gateway, GatewayQuery['sort']>[] {
  const intl = useIntl();
  const pathTo = usePathTo();
  return [
    {
      header: intl.formatMessage({ id: 'gateway.name' }),
      sort: 'name',
      cell: ({ id, name, siteName }) => (
        <>
          <TextLink to={pathTo('gateway', { id })}>{name}</TextLink>
          {siteName && <CellDetail>{siteName}</CellDetail>}
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'gateway.status' }),
      cell: (gateway) => <GatewayStatus gateway={gateway} />,
    },
    {
      header: intl.formatMessage({ id: 'gateway.type' }),
      cell: ({ type }) => (type ? intl.formatMessage({ id: `gateway.type.${type}` }) : NO_VALUE),
    },
    { header: intl.formatMessage({ id: 'gateway.code' }), cell: ({ code }) => <code>{code}</code> },
    {
      header: intl.formatMessage({ id: 'gateway.sensors' }),
      sort: '-sensorCount',
      align: 'end',
      cell: ({ sensorCount }) => intl.formatNumber(sensorCount),
    },
    {
      header: intl.formatMessage({ id: 'gateway.lastSeen' }),
      align: 'end',
      cell: ({ lastSeenAt }) => (lastSeenAt ? <TimeAgo at={lastSeenAt} /> : NO_VALUE),
    },
    {
      header: intl.formatMessage({ id: 'list.added' }),
      sort: '-createdAt',
      align: 'end',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];
}
