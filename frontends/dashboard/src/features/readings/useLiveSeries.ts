import { useQuery } from '@tanstack/react-query';
import { MAX_PAGE_SIZE, readingRoutes } from '@valvur/contracts';
import { type ApiClient, fetchList, usePlatform, useReadingFeed } from '@valvur/sdk';
import { useMemo, useState } from 'react';
import type { Loadable } from '../../loading/Loaded.tsx';
import { groupIntoSeries, mergeSeries, type SeriesMap } from './series.ts';

export const RECENT_POINTS = 60;

/** The recent points of each of a gateway's series, growing as readings arrive. */
export function useLiveSeries(gatewayId: string): Loadable<SeriesMap> {
  const { api, refresher } = usePlatform();
  const queryKey = ['recent-series', gatewayId];
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => fetchRecentSeries(api, gatewayId, signal),
  });
  const [live, setLive] = useState<SeriesMap>(new Map());

  useReadingFeed(gatewayId, {
    onSubscribed: () => refresher.refresh({ queryKey }),
    onReadings: (readings) =>
      setLive((known) => mergeSeries(known, groupIntoSeries(readings), RECENT_POINTS)),
  });

  const merged = useMemo(() => data && mergeSeries(data, live, RECENT_POINTS), [data, live]);
  return { data: merged, error, refetch };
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
