import type { Page, Sensor } from '@valvur/contracts';
import { useOpenAlarms } from '@valvur/sdk';
import type { Loadable } from '@valvur/sdk/panel';
import { useNow } from '@valvur/ui';
import { useLiveSeries } from '../readings/useLiveSeries.ts';
import { type SensorSummary, summariseSensor } from './sensor-summary.ts';
import { useOfflineGateways } from './useOfflineGateways.ts';

export interface LiveSensor extends Sensor {
  /** Absent until its values and alarms have loaded, so that no sensor is called normal on a guess. */
  summary: SensorSummary | undefined;
}

/** Adds live values and a status to one page of sensors. Only the gateways on that page are followed. */
export function useLiveSensors(list: Loadable<Page<Sensor>>): Loadable<Page<LiveSensor>> {
  const sensors = list.data?.items ?? [];
  const live = useLiveSeries(sensors);
  const offline = useOfflineGateways(sensors.map(({ gatewayId }) => gatewayId));
  const openAlarms = useOpenAlarms();
  const now = useNow();

  function summaryOf(sensor: Sensor): SensorSummary | undefined {
    if (!live.data || !live.hasLoaded(sensor.id) || !openAlarms.data) return undefined;
    const isGatewayOffline = offline.has(sensor.gatewayId);
    return summariseSensor(sensor, { series: live.data, openAlarms: openAlarms.data, isGatewayOffline, now });
  }

  const sources = [list, live, openAlarms];
  const failed = sources.find(({ error }) => error);
  return {
    data: list.data && {
      items: sensors.map((sensor) => ({ ...sensor, summary: summaryOf(sensor) })),
      nextCursor: list.data.nextCursor,
    },
    dataUpdatedAt: failed?.dataUpdatedAt,
    error: failed?.error ?? null,
    refetch: () => Promise.all(sources.map((source) => source.refetch())),
  };
}
