import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type Page, type RouteRequest, type Sensor, sensorRoutes } from '@valvur/contracts';
import { type Freshness, usePlatform, useResource } from '@valvur/sdk';

/** A sensor bears its gateway's name and site. Its last-seen time and battery change without an event. */
export const SENSOR_FRESHNESS = {
  changedBy: [
    'devices.sensor.',
    'devices.gateway.changed',
    'devices.gateway.retired',
    'devices.gateway.deleted',
  ],
  pollMs: 30_000,
} satisfies Freshness;

export type SensorFilter = RouteRequest<typeof sensorRoutes.listSensors>['query'];

export function useSensorPage(query: SensorFilter): UseQueryResult<Page<Sensor>> {
  return useResource(sensorRoutes.listSensors, { query }, SENSOR_FRESHNESS);
}

/** Fetches nothing without an id. */
export function useSensor(id: string | undefined): UseQueryResult<Sensor> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: [sensorRoutes.getSensor.path, id],
    queryFn: id ? ({ signal }) => api.call(sensorRoutes.getSensor, { params: { id } }, signal) : skipToken,
    meta: { changedBy: SENSOR_FRESHNESS.changedBy },
    refetchInterval: SENSOR_FRESHNESS.pollMs,
  });
}
