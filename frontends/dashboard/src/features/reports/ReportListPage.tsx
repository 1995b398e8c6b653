import { ReportQuery, reportRoutes, ReportType } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { choiceFilter, SearchableList, usePagedList } from '@valvur/sdk/panel';
import { actionsColumn, LinkButton, Page, Select, useTableView } from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { NoReports } from './NoReports.tsx';
import { REPORT_FRESHNESS } from './report-freshness.ts';
import { useReportActions } from './useReportActions.tsx';
import { useReportColumns } from './useReportColumns.tsx';

const FIELDS = ReportQuery.omit({ limit: true, cursor: true }).shape;

export function ReportListPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const canWrite = useCan('reports:write');
  const view = useTableView(FIELDS);
  const list = usePagedList(reportRoutes.listReports, view, REPORT_FRESHNESS);
  const columns = useReportColumns();
  const { actionsOf, dialog } = useReportActions();
  const title = intl.formatMessage({ id: 'reports.title' });

  return (
    <Page
      title={title}
      description={intl.formatMessage({ id: 'reports.description' })}
      actions={
        canWrite && (
          <LinkButton variant="primary" icon={Plus} to={pathTo('addReport')}>
            <FormattedMessage id="report.add" />
          </LinkButton>
        )
      }
    >
      <SearchableList
        label={title}
        searchLabel={intl.formatMessage({ id: 'reports.search' })}
        view={view}
        list={list}
        columns={[...columns, actionsColumn(intl, { nameOf: ({ name }) => name, actionsOf })]}
        filters={
          <Select
            label={intl.formatMessage({ id: 'report.type' })}
            isLabelHidden
            {...choiceFilter({
              ids: ReportType.options,
              labelOf: (type) => intl.formatMessage({ id: `report.type.${type}` }),
              allLabel: intl.formatMessage({ id: 'reports.allTypes' }),
              value: view.values.type,
              onChange: (type) => view.change({ type }),
            })}
          />
        }
        empty={<NoReports />}
      />
      {dialog}
    </Page>
  );
}
