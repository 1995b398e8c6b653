import type { CurrencyRevenue } from '@valvur/contracts';
import { useMoney } from '@valvur/sdk/panel';
import { Card, type Column, GroupedBarChart, Notice, Section, Table } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ExportButton } from '../../export/ExportButton.tsx';
import { majorUnits, type Sheet } from '../../export/sheet.ts';
import { monthInWords } from './months.ts';
import styles from './Revenue.module.css';

type MonthRow = CurrencyRevenue['months'][number];

const SERIES = ['invoiced', 'collected'] as const;

export function TwelveMonths({ revenue: { currency, months } }: { revenue: CurrencyRevenue }): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const title = intl.formatMessage({ id: 'revenue.months' });
  const busyMonths = months
    .filter(({ invoiced, collected }) => invoiced !== 0 || collected !== 0)
    .toReversed();
  const series = {
    labels: months.map(({ month }) => monthInWords(intl, month, 'short')),
    groups: SERIES.map((name) => ({
      name: intl.formatMessage({ id: `revenue.${name}` }),
      values: months.map((row) => row[name] || null),
    })),
    resolution: 1,
    formatValue: (amount: number) => money(amount, currency),
  };
  const columns: Column<MonthRow>[] = [
    { header: intl.formatMessage({ id: 'revenue.month' }), cell: ({ month }) => monthInWords(intl, month) },
    ...SERIES.map((name): Column<MonthRow> => ({
      header: intl.formatMessage({ id: `revenue.${name}` }),
      align: 'end',
      cell: (row) => money(row[name], currency),
    })),
  ];
  const sheet: Sheet<MonthRow> = {
    'revenue.month': ({ month }) => month,
    'list.currency': () => currency,
    'revenue.invoiced': ({ invoiced }) => majorUnits(invoiced),
    'revenue.collected': ({ collected }) => majorUnits(collected),
  };

  if (busyMonths.length === 0)
    return (
      <Section title={title}>
        <Notice>
          <FormattedMessage id="revenue.noMonths" />
        </Notice>
      </Section>
    );
  return (
    <Section
      title={title}
      actions={<ExportButton name={`${title} ${currency}`} sheet={sheet} loadAll={async () => months} />}
    >
      <Card>
        <div className={styles.chart}>
          <GroupedBarChart
            series={series}
            description={intl.formatMessage({ id: 'revenue.chart' }, { currency })}
          />
        </div>
      </Card>
      <Card>
        <Table label={title} columns={columns} rows={busyMonths} rowKey={({ month }) => month} />
      </Card>
    </Section>
  );
}
