import type { TableView } from '@valvur/ui';
import { useState } from 'react';

/**
 * Like `useTableView`, but kept in the component: for a list that shares its page, and so its address, with
 * others. A filter is in force unless it is `undefined`.
 */
export function useLocalView<Filters extends object>(): TableView<Partial<Filters>> {
  const [values, setValues] = useState<Partial<Filters>>({});
  const [cursors, setCursors] = useState<string[]>([]);

  function show(filters: Partial<Filters>): void {
    setValues(filters);
    setCursors([]);
  }

  return {
    values,
    change: (changes) => show({ ...values, ...changes }),
    isFiltered: Object.values(values).some((value) => value !== undefined),
    clearFilters: () => show({}),
    page: cursors.length + 1,
    cursor: cursors.at(-1),
    toNext: (cursor) => setCursors([...cursors, cursor]),
    toPrevious: () => setCursors(cursors.slice(0, -1)),
  };
}
