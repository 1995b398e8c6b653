import { overviewRoutes, type StaffAction } from '@valvur/contracts';
import { actorInWords, eventInWords, isBlank, ListTable, targetInWords } from '@valvur/sdk/panel';
import {
  CellDetail,
  type DataColumn,
  DateRangeField,
  dateRangeOf,
  EmptyState,
  FilterBar,
  Page,
  SearchField,
  useTableView,
  useTimeZone,
} from '@valvur/ui';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ExportButton } from '../../export/ExportButton.tsx';
import type { Sheet } from '../../export/sheet.ts';
import { NO_VALUE } from '../../lists/Cells.tsx';
import { ChoiceFilter } from '../../lists/ChoiceFilter.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { AUDIT_KINDS, auditFilterOf, AuditView } from './audit-view.ts';

const SHEET: Sheet<StaffAction> = {
  'trail.time': ({ time }) => new Date(time),
  'trail.who': ({ actor }, intl) => actorInWords(intl, actor),
  'trail.what': ({ type }, intl) => eventInWords(intl, type),
  'trail.target': (entry, intl) => targetInWords(intl, entry),
  'trail.targetId': ({ targetId }) => targetId,
  'list.company': ({ companyName }) => companyName,
};

export function AuditPage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(AuditView.shape);
  const values = auditFilterOf(view.values, useTimeZone());
  const list = useStaffList(overviewRoutes.listStaffActions, { ...view, values });
  const { search, kind, start, end } = view.values;
  const title = intl.formatMessage({ id: 'trail.title' });
  const columns: DataColumn<StaffAction>[] = [
    {
      header: intl.formatMessage({ id: 'trail.what' }),
      cell: (entry) => (
        <>
          {eventInWords(intl, entry.type)}
          <CellDetail>{targetInWords(intl, entry)}</CellDetail>
        </>
      ),
    },
    {
      header: intl.formatMessage({ id: 'list.company' }),
      cell: ({ companyName }) => companyName ?? NO_VALUE,
    },
    { header: intl.formatMessage({ id: 'trail.who' }), cell: ({ actor }) => actorInWords(intl, actor) },
    {
      header: intl.formatMessage({ id: 'trail.time' }),
      align: 'end',
      cell: ({ time }) => intl.formatDate(time, { dateStyle: 'medium', timeStyle: 'medium' }),
    },
  ];

  return (
    <Page title={title} description={intl.formatMessage({ id: 'trail.description' })}>
      {!isBlank(list, view) && (
        <FilterBar>
          <SearchField
            label={intl.formatMessage({ id: 'trail.search' })}
            value={search}
            onChange={(typed) => view.change({ search: typed })}
          />
          <ChoiceFilter
            label={intl.formatMessage({ id: 'trail.target' })}
            allLabel={intl.formatMessage({ id: 'trail.allKinds' })}
            ids={AUDIT_KINDS}
            labelOf={(id) => intl.formatMessage({ id: `trail.kind.${id}` })}
            value={kind}
            onChange={(chosen) => view.change({ kind: chosen })}
          />
          <DateRangeField
            isLabelHidden
            label={intl.formatMessage({ id: 'trail.days' })}
            value={dateRangeOf(start, end)}
            onChange={(range) => view.change({ start: range?.start, end: range?.end })}
          />
          <ExportButton name={title} sheet={SHEET} loadAll={list.loadAll} />
        </FilterBar>
      )}
      <ListTable
        label={title}
        view={view}
        list={list}
        columns={columns}
        rowKey={({ hash }) => hash}
        empty={
          <EmptyState
            icon={ScrollText}
            title={intl.formatMessage({ id: 'trail.empty.title' })}
            description={intl.formatMessage({ id: 'trail.empty.description' })}
          />
        }
      />
    </Page>
  );
}
