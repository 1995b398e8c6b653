import { type CompanyFleet, CompanyFleetQuery, FleetState, overviewRoutes } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Badge, type DataColumn, EmptyState, TextLink, useTableView } from '@valvur/ui';
import { Router, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';

const FIELDS = CompanyFleetQuery.pick({ state: true, search: true, sort: true }).shape;

const SHEET: Sheet<CompanyFleet> = {
  'list.company': ({ companyName }) => companyName,
  'fleet.gateways': ({ gateways }) => gateways,
  'gateways.status.online': ({ online }) => online,
  'fleet.down': ({ down }) => down,
  'gateways.status.waiting': ({ neverHeard }) => neverHeard,
};

export function FleetPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const view = useTableView(FIELDS);
  const list = useStaffList(overviewRoutes.listFleetHealth, view);
  const title = intl.formatMessage({ id: 'fleet.title' });
  const columns: DataColumn<CompanyFleet, CompanyFleetQuery['sort']>[] = [
    {
      header: intl.formatMessage({ id: 'list.company' }),
      sort: 'companyName',
      cell: ({ id, companyName }) => (
        <TextLink to={`${pathTo('adminCompany', { id })}?tab=gateways`}>{companyName}</TextLink>
      ),
    },
    {
      header: intl.formatMessage({ id: 'fleet.gateways' }),
      sort: '-gateways',
      align: 'end',
      cell: ({ gateways }) => intl.formatNumber(gateways),
    },
    {
      header: intl.formatMessage({ id: 'gateways.status.online' }),
      align: 'end',
      cell: ({ online }) => intl.formatNumber(online),
    },
    {
      header: intl.formatMessage({ id: 'fleet.down' }),
      sort: '-down',
      align: 'end',
      cell: ({ down }) =>
        down > 0 ? (
          <Badge icon={WifiOff} tone="warning">
            {intl.formatNumber(down)}
          </Badge>
        ) : (
          intl.formatNumber(down)
        ),
    },
    {
      header: intl.formatMessage({ id: 'gateways.status.waiting' }),
      align: 'end',
      cell: ({ neverHeard }) => intl.formatNumber(neverHeard),
    },
  ];

  return (
    <TabbedPage area="reports" title={title} description={intl.formatMessage({ id: 'fleet.description' })}>
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'companies.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <StateFilter
            ids={FleetState.options}
            labelOf={(state) => intl.formatMessage({ id: `fleet.state.${state}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
          />
        }
        empty={
          <EmptyState
            icon={Router}
            title={intl.formatMessage({ id: 'gateways.empty.title' })}
            description={intl.formatMessage({ id: 'gateways.empty.description' })}
          />
        }
      />
    </TabbedPage>
  );
}
