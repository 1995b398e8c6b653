import { NamedQuery } from '@valvur/contracts';
import { PAGE_SIZE } from '@valvur/sdk/panel';
import { type TableView, useTableView } from '@valvur/ui';

const FIELDS = NamedQuery.pick({ search: true, sort: true }).shape;

export type NamedView = Pick<NamedQuery, 'search' | 'sort'>;

/** A list's search and order, kept in the address, and the query for its page. */
export function useNamedView(): { view: TableView<NamedView>; query: NamedQuery } {
  const view = useTableView(FIELDS);
  return { view, query: { ...view.values, limit: PAGE_SIZE, cursor: view.cursor } };
}
