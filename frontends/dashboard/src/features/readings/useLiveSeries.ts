import { type QueryFunctionContext, useQueries, type UseQueryResult } from '@tanstack/react-query';
import { MAX_PAGE_SIZE, readingRoutes } from '@valvur/contracts';
import { type ApiClient, fetchList, usePlatform } from '@valvur/sdk';
import { useEffect, useMemo, useState } from 'react';
import type { Loadable } from '../../loading/Loaded.tsx';
import { groupIntoSeries, mergeSeries, type SeriesMap } from './series.ts';

export const RECENT_POINTS = 60;

/** The recent points of each series of these gateways, growing as readings arrive. */
export function useLiveSeries(gatewayIds: readonly string[]): Loadable<SeriesMap> {
  const { api, realtime, refresher } = usePlatform();
  // As one string, the list is the same from render to render.
  const idList = [...new Set(gatewayIds)].sort().join(' ');
  const ids = useMemo(() => idList.split(' ').filter(Boolean), [idList]);
  const { data, error, refetch } = useQueries({
    queries: ids.map((gatewayId) => ({
      queryKey: queryKeyOf(gatewayId),
      queryFn: ({ signal }: QueryFunctionContext) => fetchRecentSeries(api, gatewayId, signal),
    })),
    combine: joinGateways,
  });
  const [live, setLive] = useState<SeriesMap>(new Map());

  useEffect(() => {
    const subscriptions = ids.map((gatewayId) =>
      realtime.subscribe(
        { name: 'readings', gatewayId },
        {
          onSubscribed: () => refresher.refresh({ queryKey: queryKeyOf(gatewayId) }),
          onReadings: (readings) =>
            setLive((known) => mergeSeries(known, groupIntoSeries(readings), RECENT_POINTS)),
        },
      ),
    );
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }, [realtime, refresher, ids]);

  const merged = useMemo(() => data && mergeSeries(data, live, RECENT_POINTS), [data, live]);
  return { data: merged, error, refetch };
}

function queryKeyOf(gatewayId: string): string[] {
  return ['recent-series', gatewayId];
}

function joinGateways(results: UseQueryResult<SeriesMap>[]): Loadable<SeriesMap> {
  const isLoaded = results.every(({ data }) => data);
  return {
    data: isLoaded ? new Map(results.flatMap(({ data }) => [...(data ?? [])])) : undefined,
    error: results.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(results.map((result) => result.refetch())),
  };
}

/** The last page of history gives the trends; the latest values cover sensors too quiet to be on it. */
async function fetchRecentSeries(api: ApiClient, gatewayId: string, signal: AbortSignal): Promise<SeriesMap> {
  const [latest, recent] = await Promise.all([
    fetchList(api, readingRoutes.listLatestReadings, { gatewayId }, { signal }),
    fetchList(
      api,
      readingRoutes.listReadings,
      { gatewayId, order: 'desc' },
      { atMost: MAX_PAGE_SIZE, signal },
    ),
  ]);
  return mergeSeries(new Map(), groupIntoSeries([...recent.items, ...latest.items]), RECENT_POINTS);
}
