import type { Page, RouteRequest } from '@valvur/contracts';
import type { FilterOf, ItemOf, ListRoute } from '../../api/paging.ts';
import { type Freshness, useResource } from '../../queries/hooks.ts';
import type { Loadable } from '../loading/Loaded.tsx';
import { PAGE_SIZE } from './ListTable.tsx';
import { type ListPage, useListPage } from './useListPage.ts';

/** The page of a list route that a view asks for, where the view's values are the route's own query. */
export function usePagedList<Route extends ListRoute>(
  route: Route,
  { values, cursor }: { values: FilterOf<Route>; cursor: string | undefined },
  freshness?: Freshness,
): ListPage<ItemOf<Route>> {
  const request = { query: { ...values, limit: PAGE_SIZE, cursor } } as unknown as RouteRequest<Route>;
  return useListPage(useResource(route, request, freshness) as Loadable<Page<ItemOf<Route>>>);
}
