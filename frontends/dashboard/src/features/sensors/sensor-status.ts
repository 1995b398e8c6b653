import type { Alarm, Sensor } from '@valvur/contracts';
import type { Point } from '@valvur/ui';
import { sortKinds } from '../readings/kinds.ts';
import { silenceLimitMs } from '../readings/silence.ts';

export type SensorStatus = 'alarm' | 'offline' | 'stale' | 'normal';

/** A sensor's kinds in the order to show them: any that is in alarm comes first. */
export function kindsByUrgency(sensor: Sensor, firing: readonly Alarm[]): string[] {
  const inAlarm = firing.filter(({ sensorId }) => sensorId === sensor.id).map(({ kind }) => kind);
  return [...new Set([...sortKinds(inAlarm), ...sortKinds(sensor.kinds)])];
}

interface Evidence {
  kind: string;
  points: readonly Point[];
  isFiring: boolean;
  isGatewayOnline: boolean;
  now: number;
}

export function sensorStatus({ kind, points, isFiring, isGatewayOnline, now }: Evidence): SensorStatus {
  if (isFiring) return 'alarm';
  if (!isGatewayOnline) return 'offline';
  const last = points.at(-1);
  return last && now - last.time > silenceLimitMs(kind, points) ? 'stale' : 'normal';
}
