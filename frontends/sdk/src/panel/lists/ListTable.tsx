import { type DataColumn, DataTable, NoMatches, Skeleton, StaleState, type TableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { LoadFailure } from '../loading/LoadFailure.tsx';
import type { ListPage } from './useListPage.ts';

export const PAGE_SIZE = 25;

type SortedView<Sort> = TableView<{ sort: Sort }>;

export interface ListTableProps<Item, Sort extends string> {
  label: string;
  /** A list with one order only has no `sort`. */
  view: SortedView<Sort> | Omit<TableView<object>, 'change'>;
  list: ListPage<Item>;
  columns: readonly DataColumn<Item, NoInfer<Sort>>[];
  rowKey: (item: Item, index: number) => string;
  /** For when there is nothing yet, whatever the filters. */
  empty: ReactNode;
}

/** A list route's page in the data table, with its loading, failed, stale and empty states. */
export function ListTable<Item extends object, Sort extends string>(
  props: ListTableProps<Item, Sort>,
): ReactNode {
  const { view, list, empty, ...table } = props;
  const { data, error } = list;
  const sorted = isSorted<Sort>(view) ? view : undefined;

  function fallback(): ReactNode {
    if (error && !data) return <LoadFailure error={error} onRetry={list.refetch} />;
    if (list.isBusy) return <Skeleton height="16rem" />;
    return view.isFiltered || view.page > 1 ? <NoMatches onClear={view.clearFilters} /> : empty;
  }

  return (
    <>
      {data && error && <StaleState updatedAt={list.dataUpdatedAt} onRetry={() => void list.refetch()} />}
      <DataTable
        {...table}
        rows={data?.items}
        sort={sorted?.values.sort}
        onSort={(sort) => sorted?.change({ sort })}
        paging={view}
        nextCursor={data?.nextCursor ?? null}
        isBusy={list.isBusy}
        fallback={fallback()}
      />
    </>
  );
}

function isSorted<Sort>(view: { values: object }): view is SortedView<Sort> {
  return 'sort' in view.values;
}

/** There is nothing yet. The page then leaves out its filters, and its action moves into the empty state. */
export function isBlank(
  list: ListPage<unknown>,
  view: Pick<TableView<unknown>, 'isFiltered' | 'page'>,
): boolean {
  return !list.isBusy && list.data?.items.length === 0 && !view.isFiltered && view.page === 1;
}
