import { fetchList, type Freshness, usePlatform } from '@valvur/sdk';
import { type ListPage, usePagedList } from '@valvur/sdk/panel';

type ListRoute = Parameters<typeof usePagedList>[0];
type ViewOf<Route extends ListRoute> = Parameters<typeof usePagedList<Route>>[1];
type ItemOf<Route extends ListRoute> =
  ReturnType<typeof usePagedList<Route>> extends ListPage<infer Item> ? Item : never;

export interface ExportableList<Item> extends ListPage<Item> {
  /** Every page of the same filter, in the same order. */
  loadAll: () => Promise<Item[]>;
}

/** Staff get no live cues from other companies, so their lists poll. */
export const STAFF_FRESHNESS: Freshness = { pollMs: 30_000 };

export function useStaffList<Route extends ListRoute>(
  route: Route,
  view: ViewOf<Route>,
  freshness = STAFF_FRESHNESS,
): ExportableList<ItemOf<Route>> {
  const { api } = usePlatform();
  const list = usePagedList(route, view, freshness);
  const loadAll = async (): Promise<unknown[]> => (await fetchList(api, route, view.values)).items;
  return { ...list, loadAll } as ExportableList<ItemOf<Route>>;
}
