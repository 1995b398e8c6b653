import { NamedQuery } from '@valvur/contracts';
import { type TableView, useTableView } from '@valvur/ui';
import { PAGE_SIZE } from '../../lists/ListTable.tsx';

const FIELDS = NamedQuery.pick({ search: true, sort: true }).shape;

export type NamedView = Pick<NamedQuery, 'search' | 'sort'>;

/** A list's search and order, kept in the address, and the query for its page. */
export function useNamedView(): { view: TableView<NamedView>; query: NamedQuery } {
  const view = useTableView(FIELDS);
  return { view, query: { ...view.values, limit: PAGE_SIZE, cursor: view.cursor } };
}
