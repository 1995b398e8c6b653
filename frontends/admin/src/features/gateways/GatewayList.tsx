import {
  GatewayStatus,
  type ListedGateway,
  ListedGatewayQuery,
  overviewRoutes,
  Presence,
} from '@valvur/contracts';
import { EmptyState, useTableView } from '@valvur/ui';
import { Router } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { ChoiceFilter, StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { useGatewayColumns } from './useGatewayColumns.tsx';

const FIELDS = ListedGatewayQuery.pick({ search: true, status: true, presence: true, sort: true }).shape;

const SHEET: Sheet<ListedGateway> = {
  'gateways.gateway': ({ name }) => name,
  'gateways.code': ({ code }) => code,
  'list.company': ({ companyName }) => companyName,
  'list.site': ({ siteName }) => siteName,
  'list.state': ({ status }, intl) => intl.formatMessage({ id: `gateways.status.${status}` }),
  'gateways.presence': ({ presence }, intl) => intl.formatMessage({ id: `gateways.status.${presence}` }),
  'gateways.sensors': ({ sensorCount }) => sensorCount,
  'gateways.lastSeen': ({ lastSeenAt }) => (lastSeenAt ? new Date(lastSeenAt) : null),
  'list.createdAt': ({ createdAt }) => new Date(createdAt),
};

/** Every company's gateways, or one company's. */
export function GatewayList({ companyId }: { companyId?: string }): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(overviewRoutes.listAllGateways, {
    ...view,
    values: { ...view.values, companyId },
  });
  const columns = useGatewayColumns({ namesCompany: !companyId });

  return (
    <StaffList
      label={intl.formatMessage({ id: 'gateways.title' })}
      searchLabel={intl.formatMessage({ id: 'gateways.search' })}
      view={view}
      list={list}
      columns={columns}
      sheet={SHEET}
      filters={
        <>
          <StateFilter
            ids={GatewayStatus.options}
            labelOf={(status) => intl.formatMessage({ id: `gateways.status.${status}` })}
            value={view.values.status}
            onChange={(status) => view.change({ status })}
          />
          <ChoiceFilter
            label={intl.formatMessage({ id: 'gateways.presence' })}
            allLabel={intl.formatMessage({ id: 'gateways.anyPresence' })}
            ids={Presence.options}
            labelOf={(presence) => intl.formatMessage({ id: `gateways.status.${presence}` })}
            value={view.values.presence}
            onChange={(presence) => view.change({ presence })}
          />
        </>
      }
      empty={
        <EmptyState
          icon={Router}
          title={intl.formatMessage({ id: 'gateways.empty.title' })}
          description={intl.formatMessage({ id: 'gateways.empty.description' })}
        />
      }
    />
  );
}
