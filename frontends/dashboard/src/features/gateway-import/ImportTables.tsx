import type { ImportError, ImportResult, ImportRow } from '@valvur/contracts';
import { PAGE_SIZE, useLocalView } from '@valvur/sdk/panel';
import { CellDetail, type DataColumn, DataTable, formatDuration, Section } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { NO_VALUE } from '../readings/reading-format.ts';

/** A file's errors by row, and its sound rows as they were understood. */
export function ImportTables({ result }: { result: ImportResult }): ReactNode {
  const intl = useIntl();
  // Written as the spreadsheet writes it, without a thousands separator.
  const rowColumn = {
    header: intl.formatMessage({ id: 'import.row' }),
    cell: ({ row }: { row: number }) => row,
  };
  const errorColumns: DataColumn<ImportError>[] = [
    { ...rowColumn, cell: ({ row }) => intl.formatMessage({ id: 'import.rowNumber' }, { row }) },
    { header: intl.formatMessage({ id: 'import.column' }), cell: ({ column }) => column ?? NO_VALUE },
    { header: intl.formatMessage({ id: 'import.error' }), cell: ({ message }) => message },
  ];
  const rowColumns: DataColumn<ImportRow>[] = [
    {
      header: intl.formatMessage({ id: 'gateway.name' }),
      cell: ({ name, description }) => (
        <>
          {name}
          {description && <CellDetail>{description}</CellDetail>}
        </>
      ),
    },
    { header: intl.formatMessage({ id: 'site.title' }), cell: ({ siteName }) => siteName ?? NO_VALUE },
    {
      header: intl.formatMessage({ id: 'gateway.type' }),
      cell: ({ type }) => (type ? intl.formatMessage({ id: `gateway.type.${type}` }) : NO_VALUE),
    },
    {
      header: intl.formatMessage({ id: 'gateway.connectionType' }),
      cell: ({ connectionType: type }) =>
        type ? intl.formatMessage({ id: `gateway.connectionType.${type}` }) : NO_VALUE,
    },
    {
      header: intl.formatMessage({ id: 'gateway.interval' }),
      cell: ({ expectedIntervalSeconds: seconds }) =>
        seconds ? formatDuration(intl, seconds * 1000) : NO_VALUE,
    },
    { ...rowColumn, align: 'end' },
  ];

  return (
    <>
      <PagedRows
        title={intl.formatMessage({ id: 'import.errors' })}
        columns={errorColumns}
        rows={result.errors}
      />
      <PagedRows
        title={intl.formatMessage({ id: result.created > 0 ? 'import.created' : 'import.preview' })}
        columns={rowColumns}
        rows={result.rows}
      />
    </>
  );
}

interface PagedRowsProps<Row> {
  title: string;
  columns: DataColumn<Row>[];
  rows: Row[];
}

/** Thousands of rows, all at hand, drawn a page at a time. Absent without any. */
function PagedRows<Row extends object>({ title, columns, rows }: PagedRowsProps<Row>): ReactNode {
  const paging = useLocalView();
  if (rows.length === 0) return null;
  const end = paging.page * PAGE_SIZE;
  return (
    <Section title={title}>
      <DataTable
        label={title}
        columns={columns}
        rows={rows.slice(end - PAGE_SIZE, end)}
        rowKey={(_row, index) => String(index)}
        paging={paging}
        nextCursor={end < rows.length ? String(end) : null}
        fallback={null}
      />
    </Section>
  );
}
