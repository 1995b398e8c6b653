import {
  skipToken,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { RouteContract, RouteRequest, RouteResponse } from '@valvur/contracts';
import { fetchList, fetchPage, type FilterOf, type ItemOf, type ListRoute } from '../api/paging.ts';
import { usePlatform } from '#singletons';

const PAGE_SIZE = 50;

/** How a query stays current. */
export interface Freshness {
  /** Event types, or their beginnings, that change the answer. */
  changedBy?: readonly string[];
  /** For what changes without an event. */
  pollMs?: number;
}

export function useResource<Route extends RouteContract>(
  route: Route,
  request: RouteRequest<Route>,
  { changedBy, pollMs }: Freshness = {},
): UseQueryResult<RouteResponse<Route>> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: [route.path, 'one', request],
    queryFn: ({ signal }) => api.call(route, request, signal),
    meta: { changedBy },
    refetchInterval: pollMs,
  });
}

/** Every item of a list, however many pages that takes. Without a filter it waits for one. */
export function useWholeList<Route extends ListRoute>(
  route: Route,
  filter: FilterOf<Route> | undefined,
  { changedBy, pollMs }: Freshness = {},
): UseQueryResult<ItemOf<Route>[]> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: [route.path, 'whole', filter],
    queryFn: filter
      ? async ({ signal }) => (await fetchList(api, route, filter, { signal })).items
      : skipToken,
    meta: { changedBy },
    refetchInterval: pollMs,
  });
}

/** A list's first page, and further ones on `fetchNextPage`. */
export function usePagedList<Route extends ListRoute>(
  route: Route,
  filter: FilterOf<Route>,
  { changedBy, pollMs }: Freshness = {},
): UseInfiniteQueryResult<ItemOf<Route>[]> {
  const { api } = usePlatform();
  return useInfiniteQuery({
    queryKey: [route.path, 'paged', filter],
    queryFn: ({ pageParam, signal }) =>
      fetchPage(api, route, filter, { limit: PAGE_SIZE, cursor: pageParam, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    meta: { changedBy },
    refetchInterval: pollMs,
  });
}

/** Changes something, then refetches the lists at the same path without waiting for the live cue. */
export function useCommand<Route extends RouteContract>(
  route: Route,
): UseMutationResult<RouteResponse<Route>, Error, RouteRequest<Route>> {
  const { api, refresher } = usePlatform();
  return useMutation({
    mutationFn: (request) => api.call(route, request),
    onSuccess: () => refresher.refresh({ queryKey: [route.path] }),
    // An answer may hold a secret, which should not outlive the form that asked for it.
    gcTime: 0,
  });
}
