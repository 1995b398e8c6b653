import type { RowData } from '@tanstack/react-table';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Cells } from '../data/Table.tsx';
import base from '../data/Table.module.css';
import { Checkbox } from '../forms/Checkbox.tsx';
import { Card } from '../layout/Card.tsx';
import styles from './DataTable.module.css';
import { HeaderRow } from './HeaderRow.tsx';
import { Pager } from './Pager.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { type TableContent, useDataTable } from './useDataTable.ts';
import type { Paging } from './useTableView.ts';

interface DataTableProps<Row, Sort extends string> extends TableContent<Row, Sort> {
  label: string;
  paging: Paging;
  nextCursor: string | null;
  /** The rows are the previous view's, and new ones are on their way. */
  isBusy?: boolean;
  /** Shown while there are no rows: a skeleton, an empty state or a failure. */
  fallback: ReactNode;
}

/** A list that the server pages, sorts and filters. For a few fixed rows, use `Table`. */
export function DataTable<Row extends RowData, Sort extends string>(
  props: DataTableProps<Row, Sort>,
): ReactNode {
  const { label, columns, rows, selection, paging, nextCursor, isBusy = false, fallback } = props;
  const intl = useIntl();
  const table = useDataTable(props);

  return (
    <Card>
      <div className={base.frame}>
        {rows?.length ? (
          <table className={`${base.table} ${styles.table}`} aria-label={label} aria-busy={isBusy}>
            <thead>
              <HeaderRow table={table} columns={columns} isSelectable={selection !== undefined} />
            </thead>
            <tbody>
              {table.getRowModel().rows.map((row) => (
                <tr key={row.id} data-selected={row.getIsSelected() || undefined}>
                  {selection && (
                    <td className={styles.select}>
                      <Checkbox
                        aria-label={intl.formatMessage(
                          { id: 'ui.table.select' },
                          { name: selection.nameOf(row.original) },
                        )}
                        isSelected={row.getIsSelected()}
                        onChange={(isSelected) => row.toggleSelected(isSelected)}
                      />
                    </td>
                  )}
                  <Cells columns={columns} row={row.original} />
                </tr>
              ))}
            </tbody>
          </table>
        ) : (
          fallback
        )}
      </div>
      {selection && selection.keys.length > 0 && (
        <SelectionBar count={selection.keys.length} onClear={() => selection.onChange([])}>
          {selection.actions}
        </SelectionBar>
      )}
      <Pager paging={paging} nextCursor={nextCursor} isBusy={isBusy} />
    </Card>
  );
}
