import type { SightedSensor } from '@valvur/contracts';
import { v5 } from 'uuid';
import type { DecodedReading } from '../decoding/decoded.ts';
import type { KnownGateway } from './known-gateway.ts';

export interface SeriesLimits {
  maxSensors: number;
  maxKinds: number;
}

/** The same on every replica and after every restart, with nobody to ask. */
export function sensorIdOf(gatewayId: string, key: string): string {
  return v5(key, gatewayId);
}

/** The sensors and kinds among these readings that the gateway has not sent before, as far as limits allow. */
export function newSeriesOf(
  gateway: KnownGateway,
  readings: DecodedReading[],
  limits: SeriesLimits,
): SightedSensor[] {
  const sighted = new Map<string, SightedSensor>();
  let sensorCount = gateway.sensors.size;

  for (const { sensor: key, sensorName: name, kind } of readings) {
    const known = gateway.sensors.get(key);
    let sensor = sighted.get(key);
    const kindCount = (known?.series.size ?? 0) + (sensor?.kinds.length ?? 0);
    if (known?.series.has(kind) || sensor?.kinds.includes(kind) || kindCount >= limits.maxKinds) continue;

    if (!sensor) {
      if (!known && sensorCount >= limits.maxSensors) continue;
      if (!known) sensorCount++;
      sensor = { id: known?.id ?? sensorIdOf(gateway.id, key), key, name, kinds: [] };
      sighted.set(key, sensor);
    }
    sensor.kinds.push(kind);
  }
  return [...sighted.values()];
}
