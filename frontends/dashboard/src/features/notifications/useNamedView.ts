import { NamedQuery } from '@valvur/contracts';
import { type TableView, useTableView } from '@valvur/ui';

const FIELDS = NamedQuery.pick({ search: true, sort: true }).shape;

export type NamedView = Pick<NamedQuery, 'search' | 'sort'>;

/** A list's search and order, kept in the address. */
export function useNamedView(): TableView<NamedView> {
  return useTableView(FIELDS);
}
