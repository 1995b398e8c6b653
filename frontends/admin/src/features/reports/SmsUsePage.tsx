import { type CompanySmsUse, CompanySmsUseQuery, DEFAULT_TIME_ZONE, overviewRoutes } from '@valvur/contracts';
import { type DataColumn, EmptyState, Select, useTableView } from '@valvur/ui';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { Sheet } from '../../export/sheet.ts';
import { todayIn } from '../../forms/days.ts';
import { TabbedPage } from '../../layout/TabbedPage.tsx';
import { CompanyLink } from '../../lists/Cells.tsx';
import { StaffList } from '../../lists/StaffList.tsx';
import { useStaffList } from '../../lists/useStaffList.ts';
import { monthInWords, monthsUpTo } from './months.ts';

const FIELDS = CompanySmsUseQuery.pick({ search: true, sort: true }).shape;
/** Apart from the filters, so that clearing them stays in the month. */
const PERIOD = CompanySmsUseQuery.pick({ month: true }).shape;
const MONTHS_OFFERED = 24;

const SHEET: Sheet<CompanySmsUse> = {
  'list.company': ({ companyName }) => companyName,
  'sms.segments': ({ segments }) => segments,
  'sms.cap': ({ cap }) => cap,
};

export function SmsUsePage(): ReactNode {
  const intl = useIntl();
  const view = useTableView(FIELDS);
  const period = useTableView(PERIOD);
  const today = todayIn(DEFAULT_TIME_ZONE);
  const month = period.values.month ?? today.slice(0, 7);
  const months = new Set([...monthsUpTo(today, MONTHS_OFFERED), month]);
  const list = useStaffList(overviewRoutes.listSmsUse, { ...view, values: { ...view.values, month } });
  const title = intl.formatMessage({ id: 'sms.title' });
  const columns: DataColumn<CompanySmsUse, CompanySmsUseQuery['sort']>[] = [
    {
      header: intl.formatMessage({ id: 'list.company' }),
      sort: 'companyName',
      cell: ({ id, companyName }) => <CompanyLink id={id} name={companyName} />,
    },
    {
      header: intl.formatMessage({ id: 'sms.segments' }),
      sort: '-segments',
      align: 'end',
      cell: ({ segments }) => intl.formatNumber(segments),
    },
    {
      header: intl.formatMessage({ id: 'sms.cap' }),
      align: 'end',
      cell: ({ cap }) => intl.formatNumber(cap),
    },
  ];

  return (
    <TabbedPage area="reports" title={title} description={intl.formatMessage({ id: 'sms.description' })}>
      <StaffList
        keepsFilters
        label={`${title} ${month}`}
        searchLabel={intl.formatMessage({ id: 'companies.search' })}
        view={view}
        list={list}
        columns={columns}
        sheet={SHEET}
        filters={
          <Select
            isLabelHidden
            label={intl.formatMessage({ id: 'revenue.month' })}
            options={[...months].map((id) => ({ id, label: monthInWords(intl, id) }))}
            value={month}
            onChange={(chosen) => period.change({ month: chosen })}
          />
        }
        empty={
          <EmptyState
            icon={MessageSquare}
            title={intl.formatMessage({ id: 'sms.empty.title' })}
            description={intl.formatMessage({ id: 'sms.empty.description' })}
          />
        }
      />
    </TabbedPage>
  );
}
