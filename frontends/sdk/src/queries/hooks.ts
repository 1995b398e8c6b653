import {
  skipToken,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { RouteContract, RouteRequest, RouteResponse } from '@valvur/contracts';
import { fetchList, type FilterOf, type ItemOf, type ListRoute } from '../api/paging.ts';
import { usePlatform } from '#singletons';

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
