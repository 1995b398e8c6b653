import { useLocalView } from '@valvur/sdk/panel';
import { Card, type Column, FilterBar, matchesSearch, NoMatches, PagedTable, SearchField } from '@valvur/ui';
import type { ReactNode } from 'react';
import { ExportButton } from '../export/ExportButton.tsx';
import type { Sheet } from '../export/sheet.ts';
import { StateFilter } from './ChoiceFilter.tsx';

interface LocalListProps<Item> {
  label: string;
  searchLabel: string;
  items: readonly Item[];
  /** What the search looks in. */
  textOf: (item: Item) => string;
  /** An item's state in words, to filter by. */
  stateOf?: (item: Item) => string;
  columns: readonly Column<Item>[];
  sheet: Sheet<Item>;
  empty: ReactNode;
}

/** Like `StaffList`, for a short list that is all at hand. */
export function LocalList<Item>(props: LocalListProps<Item>): ReactNode {
  const { label, searchLabel, items, textOf, stateOf, columns, sheet, empty } = props;
  const view = useLocalView<{ search: string; state: string }>();
  const { search, state } = view.values;
  const found = items.filter(
    (item) => matchesSearch(textOf(item), search ?? '') && (!state || stateOf?.(item) === state),
  );

  if (items.length === 0) return <Card>{empty}</Card>;
  return (
    <>
      <FilterBar>
        <SearchField label={searchLabel} value={search} onChange={(text) => view.change({ search: text })} />
        {stateOf && (
          <StateFilter
            ids={[...new Set(items.map(stateOf))]}
            labelOf={(name) => name}
            value={state}
            onChange={(chosen) => view.change({ state: chosen })}
          />
        )}
        <ExportButton name={label} sheet={sheet} loadAll={async () => found} />
      </FilterBar>
      <Card>
        {found.length > 0 ? (
          <PagedTable label={label} columns={columns} rows={found} />
        ) : (
          <NoMatches onClear={view.clearFilters} />
        )}
      </Card>
    </>
  );
}
