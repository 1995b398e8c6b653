import { CompanyState, type ListedCompany, ListedCompanyQuery, overviewRoutes } from '@valvur/contracts';
import { type DataColumn, EmptyState, Page, useTableView } from '@valvur/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { CompanyLink } from '../../lists/Cells.tsx';
import { StateFilter } from '../../lists/ChoiceFilter.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { CompanyStateBadge } from './CompanyStateBadge.tsx';

const FIELDS = ListedCompanyQuery.omit({ limit: true, cursor: true }).shape;

const SHEET: Sheet<ListedCompany> = {
  'list.company': ({ name }) => name,
  'list.state': ({ state }, intl) => intl.formatMessage({ id: `company.state.${state}` }),
  'company.members': ({ members }) => members,
  'company.sites': ({ sites }) => sites,
  'company.timeZone': ({ timeZone }) => timeZone,
  'list.createdAt': ({ createdAt }) => new Date(createdAt),
};

export function CompaniesPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const list = useStaffList(overviewRoutes.listAllCompanies, view);
  const title = intl.formatMessage({ id: 'companies.title' });
  const columns: DataColumn<ListedCompany, ListedCompanyQuery['sort']>[] = [
    {
      header: intl.formatMessage({ id: 'list.company' }),
      sort: 'name',
      cell: ({ id, name }) => <CompanyLink id={id} name={name} />,
    },
    {
      header: intl.formatMessage({ id: 'list.state' }),
      cell: ({ state }) => <CompanyStateBadge state={state} />,
    },
    {
      header: intl.formatMessage({ id: 'company.members' }),
      sort: '-members',
      align: 'end',
      cell: ({ members }) => intl.formatNumber(members),
    },
    {
      header: intl.formatMessage({ id: 'company.sites' }),
      align: 'end',
      cell: ({ sites }) => intl.formatNumber(sites),
    },
    {
      header: intl.formatMessage({ id: 'list.createdAt' }),
      sort: '-createdAt',
      align: 'end',
      cell: ({ createdAt }) => intl.formatDate(createdAt, { dateStyle: 'medium' }),
    },
  ];

  return (
    <Page title={title} description={intl.formatMessage({ id: 'companies.description' })}>
      <StaffList
        label={title}
        searchLabel={intl.formatMessage({ id: 'companies.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <StateFilter
            ids={CompanyState.options}
            labelOf={(state) => intl.formatMessage({ id: `company.state.${state}` })}
            value={view.values.state}
            onChange={(state) => view.change({ state })}
          />
        }
        empty={
          <EmptyState
            icon={Building2}
            title={intl.formatMessage({ id: 'companies.empty.title' })}
            description={intl.formatMessage({ id: 'companies.empty.description' })}
          />
        }
      />
    </Page>
  );
}
