import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Button } from '../buttons/Button.tsx';
import styles from '../data-table/DataTable.module.css';
import { type Column, Table } from './Table.tsx';

const PAGE_SIZE = 12;

interface PagedTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

/** Any number of fixed rows that are all at hand, drawn a page at a time. */
export function PagedTable<Row>({ label, columns, rows }: PagedTableProps<Row>): ReactNode {
  const intl = useIntl();
  const [chosenPage, setPage] = useState(0);
  const lastPage = Math.max(Math.ceil(rows.length / PAGE_SIZE) - 1, 0);
  const page = Math.min(chosenPage, lastPage);
  const start = page * PAGE_SIZE;
  const shown = rows.slice(start, start + PAGE_SIZE);
  const moves = [
    { id: 'ui.table.first', icon: ChevronFirst, to: 0 },
    { id: 'ui.table.previous', icon: ChevronLeft, to: Math.max(page - 1, 0) },
    { id: 'ui.table.next', icon: ChevronRight, to: Math.min(page + 1, lastPage) },
    { id: 'ui.table.last', icon: ChevronLast, to: lastPage },
  ] as const;

  return (
    <>
      <Table label={label} columns={columns} rows={shown} rowKey={(_row, index) => String(index)} />
      {lastPage > 0 && (
        <div className={styles.bar}>
          <span className={styles.summary} aria-live="polite">
            <FormattedMessage
              id="ui.table.rows"
              values={{ first: start + 1, last: start + shown.length, total: rows.length }}
            />
          </span>
          {moves.map(({ id, icon, to }) => (
            <Button
              key={id}
              icon={icon}
              aria-label={intl.formatMessage({ id })}
              isDisabled={to === page}
              onPress={() => setPage(to)}
            />
          ))}
        </div>
      )}
    </>
  );
}
