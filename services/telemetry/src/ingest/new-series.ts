import type { SightedSensor } from '@valvur/contracts';
import { v5 } from 'uuid';
import type { DecodedReading } from '../decoding/decoded.ts';
import type { KnownGateway } from './known-gateway.ts';

export interface SeriesLimits {
  maxSensors: number;
  maxKinds: number;
}

/**
 * The same on every replica and after every restart, with nobody to ask. A key that its first sensor has left
 * behind, by a rename or a replacement, makes a new sensor if it is heard again.
 */
export function sensorIdOf({ id: gatewayId, sensorIds }: KnownGateway, key: string): string {
  let id = v5(key, gatewayId);
  while (sensorIds.has(id)) id = v5(key, id);
  return id;
}

/** The sensors and kinds among these readings that the gateway has not sent before, as far as limits allow. */
export function newSeriesOf(
  gateway: KnownGateway,
  readings: DecodedReading[],
  limits: SeriesLimits,
): SightedSensor[] {
  const sighted = new Map<string, SightedSensor>();
  let sensorCount = gateway.sensors.size;

  for (const { sensor: ref, kind } of readings) {
    const known = gateway.sensors.get(ref.key);
    let sensor = sighted.get(ref.key);
    const kindCount = (known?.series.size ?? 0) + (sensor?.kinds.length ?? 0);
    if (known?.series.has(kind) || sensor?.kinds.includes(kind) || kindCount >= limits.maxKinds) continue;

    if (!sensor) {
      if (!known && sensorCount >= limits.maxSensors) continue;
      if (!known) sensorCount++;
      sensor = { ...ref, id: known?.id ?? sensorIdOf(gateway, ref.key), kinds: [] };
      sighted.set(ref.key, sensor);
    }
    sensor.kinds.push(kind);
    sensor.switchProperty ??= ref.switchProperty;
  }
  return [...sighted.values()];
}
