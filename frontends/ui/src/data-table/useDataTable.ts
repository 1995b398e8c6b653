import {
  type ColumnDef,
  functionalUpdate,
  type ReactTable,
  type RowData,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import type { ReactNode } from 'react';
import type { Column } from '../data/Table.tsx';

const FEATURES = tableFeatures({ rowSortingFeature, rowSelectionFeature });
const NO_ROWS: never[] = [];

export type TableModel<Row extends RowData> = ReactTable<typeof FEATURES, Row>;

export interface DataColumn<Row, Sort extends string = never> extends Column<Row> {
  /** Makes it sortable: the API's `sort` that the first press asks for, such as `name` or `-createdAt`. */
  sort?: Sort;
}

interface Selection<Row> {
  /** Row keys. They may be on other pages. */
  keys: readonly string[];
  onChange: (keys: string[]) => void;
  nameOf: (row: Row) => string;
  /** What can be done with the selected rows. */
  actions: ReactNode;
}

export interface TableContent<Row, Sort extends string> {
  columns: readonly DataColumn<Row, NoInfer<Sort>>[];
  /** One page, in the server's order. */
  rows: readonly Row[] | undefined;
  rowKey: (row: Row, index: number) => string;
  /** Left out where the list has one order only. */
  sort?: Sort;
  onSort?: (sort: Sort) => void;
  selection?: Selection<Row>;
}

/** TanStack's model of the table. The server sorts and pages, and the owner holds all state. */
export function useDataTable<Row extends RowData, Sort extends string>(
  content: TableContent<Row, Sort>,
): TableModel<Row> {
  const { columns, rows, rowKey, sort, onSort, selection } = content;
  const sorting = sort ? [{ id: fieldOf(sort), desc: isDescending(sort) }] : [];
  const rowSelection = Object.fromEntries((selection?.keys ?? []).map((key) => [key, true as const]));

  return useTable({
    features: FEATURES,
    data: rows ?? NO_ROWS,
    columns: columns.map((column) => definitionOf(column)),
    getRowId: rowKey,
    state: { sorting, rowSelection },
    manualSorting: true,
    enableMultiSort: false,
    enableSortingRemoval: false,
    onSortingChange: (update) => {
      const [next] = functionalUpdate(update, sorting);
      if (next) onSort?.((next.desc ? `-${next.id}` : next.id) as Sort);
    },
    onRowSelectionChange: (update) =>
      selection?.onChange(Object.keys(functionalUpdate(update, rowSelection))),
  });
}

export function columnIdOf({ sort, header }: { sort?: string; header: string }): string {
  return sort ? fieldOf(sort) : header;
}

function definitionOf<Row extends RowData>(column: DataColumn<Row, string>): ColumnDef<typeof FEATURES, Row> {
  return {
    id: columnIdOf(column),
    // Only a column with an accessor can be sorted, though its value is never compared here.
    accessorFn: (row) => row,
    enableSorting: column.sort !== undefined,
    sortDescFirst: isDescending(column.sort ?? ''),
  };
}

function isDescending(sort: string): boolean {
  return sort.startsWith('-');
}

function fieldOf(sort: string): string {
  return isDescending(sort) ? sort.slice(1) : sort;
}
