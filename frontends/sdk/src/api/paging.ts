import {
  MAX_PAGE_SIZE,
  type Page,
  type RouteContract,
  type RouteRequest,
  type RouteResponse,
} from '@valvur/contracts';
import type { ApiClient } from './api-client.ts';

export type ListRoute = RouteContract & Required<Pick<RouteContract, 'query' | 'response'>>;

export type ItemOf<Route extends ListRoute> = RouteResponse<Route> extends Page<infer Item> ? Item : never;

export type FilterOf<Route extends ListRoute> = Omit<RouteRequest<Route>['query'], 'limit' | 'cursor'>;

async function fetchPage<Route extends ListRoute>(
  api: ApiClient,
  route: Route,
  filter: FilterOf<Route>,
  { signal, ...position }: { limit: number; cursor: string | undefined; signal?: AbortSignal },
): Promise<Page<ItemOf<Route>>> {
  const request = { query: { ...filter, ...position } } as unknown as RouteRequest<Route>;
  return (await api.call(route, request, signal)) as Page<ItemOf<Route>>;
}

/** Follows a list to its end, or to `atMost` items; `nextCursor` then tells whether it goes on. */
export async function fetchList<Route extends ListRoute>(
  api: ApiClient,
  route: Route,
  filter: FilterOf<Route>,
  { atMost = Infinity, signal }: { atMost?: number; signal?: AbortSignal } = {},
): Promise<Page<ItemOf<Route>>> {
  const list: Page<ItemOf<Route>> = { items: [], nextCursor: null };
  do {
    const limit = Math.min(MAX_PAGE_SIZE, atMost - list.items.length);
    const page = await fetchPage(api, route, filter, { limit, cursor: list.nextCursor ?? undefined, signal });
    list.items.push(...page.items);
    list.nextCursor = page.nextCursor;
  } while (list.nextCursor !== null && list.items.length < atMost);
  return list;
}
