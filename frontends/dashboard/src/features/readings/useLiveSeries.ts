import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type Reading, readingRoutes, type Sensor } from '@valvur/contracts';
import { fetchList, usePlatform } from '@valvur/sdk';
import type { Loadable } from '@valvur/sdk/panel';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { groupIntoSeries, mergeSeries, seriesKey, type SeriesMap } from './series.ts';

const RECENT_POINTS = 120;
const POLL_MS = 60_000;
/** A kind that a chosen category adds gets its value a moment after the sensor lists it, and not live. */
const MISSING_VALUE = { pollMs: 1500, fetches: 10 };
const LATEST_KEY = [readingRoutes.listLatestReadings.path];
const NO_SERIES: SeriesMap = new Map();

interface LiveSeries extends Loadable<SeriesMap> {
  /** Not while `data` is still that of the sensors that were on screen before. */
  hasLoaded: (sensorId: string) => boolean;
}

/**
 * The latest value of each series of the sensors on screen, 100 at most, and the points that have come since.
 * It follows their gateways alone, never the whole company.
 */
export function useLiveSeries(sensors: readonly Pick<Sensor, 'id' | 'gatewayId' | 'kinds'>[]): LiveSeries {
  const { api, realtime, refresher } = usePlatform();
  const sensorIds = listOf(sensors.map(({ id }) => id));
  const gatewayIds = listOf(sensors.map(({ gatewayId }) => gatewayId));
  const expected = sensors.flatMap(({ id, kinds }) => kinds.map((kind) => seriesKey(id, kind)));
  const [live, setLive] = useState(NO_SERIES);
  const { data, dataUpdatedAt, error, refetch } = useQuery({
    queryKey: [...LATEST_KEY, sensorIds, expected.length],
    queryFn: async ({ signal }) => {
      if (sensorIds === '') return { sensorIds, series: NO_SERIES };
      const { items } = await fetchList(api, readingRoutes.listLatestReadings, { sensorIds }, { signal });
      return { sensorIds, series: groupIntoSeries(items) };
    },
    placeholderData: keepPreviousData,
    meta: { changedBy: ['devices.sensor.changed', 'devices.sensor.replaced'] },
    // A replaced sensor's readings move a moment after its event, which the slow poll catches.
    refetchInterval: ({ state }) => {
      const isMissing = expected.some((key) => !state.data?.series.has(key));
      return isMissing && state.dataUpdateCount < MISSING_VALUE.fetches && !state.error
        ? MISSING_VALUE.pollMs
        : POLL_MS;
    },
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

  const merged = useMemo(() => data && mergeSeries(data.series, live, RECENT_POINTS), [data, live]);
  const hasLoaded = (sensorId: string): boolean => data?.sensorIds.includes(sensorId) ?? false;
  return { data: merged, dataUpdatedAt, error, refetch, hasLoaded };
}

/** As one string, a list is the same from render to render. */
function listOf(ids: string[]): string {
  return [...new Set(ids)].sort().join(',');
}
