import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reading, readingRoutes, type Sensor } from '@valvur/contracts';
import { fetchList, usePlatform } from '@valvur/sdk';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Loadable } from '../../loading/Loaded.tsx';
import { groupIntoSeries, mergeSeries, type SeriesMap } from './series.ts';

const RECENT_POINTS = 120;
const LATEST_KEY = [readingRoutes.listLatestReadings.path];
const NO_SERIES: SeriesMap = new Map();

/**
 * The latest value of each series of the sensors on screen, 100 at most, and the points that have come since.
 * It follows their gateways alone, never the whole company.
 */
export function useLiveSeries(sensors: readonly Pick<Sensor, 'id' | 'gatewayId'>[]): Loadable<SeriesMap> {
  const { api, realtime, refresher } = usePlatform();
  const sensorIds = listOf(sensors.map(({ id }) => id));
  const gatewayIds = listOf(sensors.map(({ gatewayId }) => gatewayId));
  const [live, setLive] = useState(NO_SERIES);
  const { data, dataUpdatedAt, error, refetch } = useQuery({
    queryKey: [...LATEST_KEY, sensorIds],
    queryFn: async ({ signal }) => {
      if (sensorIds === '') return NO_SERIES;
      const { items } = await fetchList(api, readingRoutes.listLatestReadings, { sensorIds }, { signal });
      return groupIntoSeries(items);
    },
    placeholderData: keepPreviousData,
    meta: { changedBy: ['devices.sensor.changed', 'devices.sensor.replaced'] },
    // A replaced sensor's readings move a moment after its event.
    refetchInterval: 60_000,
  });

  const receive = useEffectEvent((readings: Reading[]) => {
    const wanted = readings.filter(({ sensorId }) => sensorIds.includes(sensorId));
    if (wanted.length > 0) setLive((known) => mergeSeries(known, groupIntoSeries(wanted), RECENT_POINTS));
  });

  useEffect(() => {
    if (gatewayIds === '') return undefined;
    const subscriptions = gatewayIds.split(',').map((gatewayId) =>
      realtime.subscribe(
        { name: 'readings', gatewayId },
        {
          onSubscribed: () => refresher.refresh({ queryKey: LATEST_KEY }),
          onReadings: (readings) => receive(readings),
        },
      ),
    );
    return () => subscriptions.forEach((unsubscribe) => unsubscribe());
  }, [realtime, refresher, gatewayIds]);

  const merged = useMemo(() => data && mergeSeries(data, live, RECENT_POINTS), [data, live]);
  return { data: merged, dataUpdatedAt, error, refetch };
}

/** As one string, a list is the same from render to render. */
function listOf(ids: string[]): string {
  return [...new Set(ids)].sort().join(',');
}
