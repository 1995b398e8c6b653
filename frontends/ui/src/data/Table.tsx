import type { ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import styles from './Table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'end';
  /** It holds the row's menu, and only screen readers get its header. */
  isActions?: boolean;
}

interface TableProps<Row> {
  label: string;
  /** The first names the row. On a phone it heads a card, and the others become labelled lines. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string;
}

/** A few fixed rows. For a list that the server pages, use `DataTable`. */
export function Table<Row>({ label, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" data-align={column.align}>
                <HeaderText column={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              <Cells columns={columns} row={row} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function HeaderText<Row>({ column }: { column: Column<Row> }): ReactNode {
  return column.isActions ? <VisuallyHidden>{column.header}</VisuallyHidden> : column.header;
}

export function Cells<Row>({ columns, row }: { columns: readonly Column<Row>[]; row: Row }): ReactNode {
  return columns.map(({ header, cell, align, isActions }, index) => (
    <td
      key={index}
      className={index === 0 ? styles.title : styles.labelled}
      data-label={header}
      data-align={align}
      data-actions={isActions}
    >
      <div>{cell(row)}</div>
    </td>
  ));
}

/** A cell's second, quieter line. */
export function CellDetail({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.detail}>{children}</div>;
}
