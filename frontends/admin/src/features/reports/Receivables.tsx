import type { CurrencyRevenue } from '@valvur/contracts';
import { useMoney } from '@valvur/sdk/panel';
import { Card, type Column, Section, Table } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ExportButton } from '../../export/ExportButton.tsx';
import { majorUnits, type Sheet } from '../../export/sheet.ts';

type AgeRow = CurrencyRevenue['receivables'][number];

export function Receivables({ revenue: { currency, receivables } }: { revenue: CurrencyRevenue }): ReactNode {
  const intl = useIntl();
  const money = useMoney();
  const title = intl.formatMessage({ id: 'revenue.receivables' });
  const ageOf = ({ age }: AgeRow): string => intl.formatMessage({ id: `revenue.age.${age}` });
  const columns: Column<AgeRow>[] = [
    { header: intl.formatMessage({ id: 'revenue.age' }), cell: ageOf },
    {
      header: intl.formatMessage({ id: 'ledger.invoices' }),
      align: 'end',
      cell: ({ invoices }) => intl.formatNumber(invoices),
    },
    {
      header: intl.formatMessage({ id: 'revenue.withVat' }),
      align: 'end',
      cell: ({ amount }) => money(amount, currency),
    },
  ];
  const sheet: Sheet<AgeRow> = {
    'revenue.age': ageOf,
    'ledger.invoices': ({ invoices }) => invoices,
    'list.currency': () => currency,
    'revenue.withVat': ({ amount }) => majorUnits(amount),
  };

  return (
    <Section
      title={title}
      actions={<ExportButton name={`${title} ${currency}`} sheet={sheet} loadAll={async () => receivables} />}
    >
      <Card>
        <Table label={title} columns={columns} rows={receivables} rowKey={({ age }) => age} />
      </Card>
    </Section>
  );
}
