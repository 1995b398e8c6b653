import type { Sensor } from '@valvur/contracts';
import type { Loadable } from '../../loading/Loaded.tsx';
import type { SeriesMap } from '../readings/series.ts';
import { useLiveSeries } from '../readings/useLiveSeries.ts';
import { useSensors } from './useSensors.ts';

/** A gateway's sensors with their recent readings, both kept current. */
export function useLiveSensors(gatewayId: string): Loadable<{ sensors: Sensor[]; series: SeriesMap }> {
  const sensors = useSensors(gatewayId);
  const series = useLiveSeries([gatewayId]);
  return {
    data: sensors.data && series.data && { sensors: sensors.data, series: series.data },
    error: sensors.error ?? series.error,
    refetch: () => Promise.all([sensors.refetch(), series.refetch()]),
  };
}
