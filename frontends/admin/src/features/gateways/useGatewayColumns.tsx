import type { ListedGateway, ListedGatewayQuery } from '@valvur/contracts';
import { Badge, CellDetail, type DataColumn, TimeAgo } from '@valvur/ui';
import { Archive, Clock, Pause, TriangleAlert, Wifi, WifiOff } from 'lucide-react';
import { useIntl } from 'react-intl';
import { CompanyLink, NO_VALUE } from '../../lists/Cells.tsx';

type GatewayColumn = DataColumn<ListedGateway, ListedGatewayQuery['sort']>;

const LOOKS = {
  inactive: { icon: Pause },
  retired: { icon: Archive },
  waiting: { icon: Clock },
  online: { icon: Wifi },
  not_reporting: { icon: TriangleAlert, tone: 'warning' },
  offline: { icon: WifiOff, tone: 'warning' },
} as const;

export function useGatewayColumns({ namesCompany }: { namesCompany: boolean }): GatewayColumn[] {
  const intl = useIntl();
  const owner: GatewayColumn = {
    header: intl.formatMessage({ id: 'list.company' }),
    sort: 'companyName',
    cell: ({ companyId, companyName, siteName }) => (
      <>
        <CompanyLink id={companyId} name={companyName} />
        <CellDetail>{siteName}</CellDetail>
      </>
    ),
  };

  return [
    {
      header: intl.formatMessage({ id: 'gateways.gateway' }),
      sort: 'name',
      cell: ({ name, code }) => (
        <>
          {name}
          <CellDetail>{code}</CellDetail>
        </>
      ),
    },
    namesCompany
      ? owner
      : { header: intl.formatMessage({ id: 'list.site' }), cell: ({ siteName }) => siteName ?? NO_VALUE },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ status, presence }) => {
        const shown = status === 'active' ? presence : status;
        return <Badge {...LOOKS[shown]}>{intl.formatMessage({ id: `gateways.status.${shown}` })}</Badge>;
      },
    },
    {
      header: intl.formatMessage({ id: 'gateways.sensors' }),
      align: 'end',
      cell: ({ sensorCount }) => intl.formatNumber(sensorCount),
    },
    {
      header: intl.formatMessage({ id: 'gateways.lastSeen' }),
      cell: ({ lastSeenAt }) =>
        lastSeenAt ? <TimeAgo at={lastSeenAt} /> : intl.formatMessage({ id: 'list.never' }),
    },
    {
      header: intl.formatMessage({ id: 'list.createdAt' }),
      sort: '-createdAt',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];
}
