import { FilterBar, SearchField, type TableView } from '@valvur/ui';
import type { ReactNode } from 'react';
import { isBlank, ListTable, type ListTableProps } from './ListTable.tsx';

interface SearchableListProps<Item, Sort extends string> extends Omit<
  ListTableProps<Item, Sort>,
  'view' | 'rowKey'
> {
  view: TableView<{ search?: string | undefined; sort: Sort }>;
  searchLabel: string;
  /** The fields beside the search. */
  filters?: ReactNode;
  /** For a list that starts narrowed, so that an empty start does not mean that there is nothing. */
  keepsFilters?: boolean;
}

/** The body of a list page: its search and filters, and its table in every state. */
export function SearchableList<Item extends { id: string }, Sort extends string>(
  props: SearchableListProps<Item, Sort>,
): ReactNode {
  const { searchLabel, filters, keepsFilters, ...table } = props;
  const { view, list } = table;
  return (
    <>
      {(keepsFilters || !isBlank(list, view)) && (
        <FilterBar>
          <SearchField
            label={searchLabel}
            value={view.values.search}
            onChange={(search) => view.change({ search })}
          />
          {filters}
        </FilterBar>
      )}
      <ListTable<Item, Sort> {...table} rowKey={({ id }) => id} />
    </>
  );
}
