import type { Page, Sensor } from '@valvur/contracts';
import { useFiringAlarms } from '@valvur/sdk';
import { useNow } from '@valvur/ui';
import type { ListPage } from '../../lists/useListPage.ts';
import { useAllGateways } from '../gateways/gateway-queries.ts';
import { useLiveSeries } from '../readings/useLiveSeries.ts';
import { type SensorSummary, summariseSensor } from '../sensors/sensor-summary.ts';

export interface SensorRow extends Sensor {
  /** Absent until all that it rests on has loaded, so that no sensor is called normal on a guess. */
  summary: SensorSummary | undefined;
}

/** Adds live values to a page of sensors. Only the gateways on that page are followed. */
export function useSensorRows(list: ListPage<Sensor>): ListPage<SensorRow> {
  const live = useLiveSeries(list.data?.items.map(({ gatewayId }) => gatewayId) ?? []);
  const gateways = useAllGateways();
  const firing = useFiringAlarms();
  const now = useNow();

  function summaryOf(sensor: Sensor): SensorSummary | undefined {
    const gateway = gateways.data?.find(({ id }) => id === sensor.gatewayId);
    if (!gateway || !live.data || !firing.data) return undefined;
    return summariseSensor(sensor, {
      series: live.data,
      firing: firing.data,
      isGatewayOnline: gateway.online,
      now,
    });
  }

  function withSummaries({ items, nextCursor }: Page<Sensor>): Page<SensorRow> {
    return { items: items.map((sensor) => ({ ...sensor, summary: summaryOf(sensor) })), nextCursor };
  }

  const sources = [list, live, gateways, firing];
  return {
    data: list.data && withSummaries(list.data),
    isBusy: list.isBusy,
    error: sources.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(sources.map((source) => source.refetch())),
  };
}
