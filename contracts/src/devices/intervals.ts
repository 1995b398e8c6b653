import { z } from 'zod';
import { type SensorTypeName, sensorTypeOf } from '../telemetry/sensor-types.ts';
import { ZONE_STATUS } from '../telemetry/zone-status.ts';
import type { SensorSource } from './sensors.ts';

export const MIN_INTERVAL_SECONDS = 10;
export const MAX_INTERVAL_SECONDS = 7 * 24 * 60 * 60;

export const ExpectedInterval = z
  .int()
  .min(MIN_INTERVAL_SECONDS)
  .max(MAX_INTERVAL_SECONDS)
  .describe('The longest that it normally goes without reporting, in seconds');

/** After this long without a report a gateway is offline, a sensor is stale, and a chart has a gap. */
export function silenceLimitSeconds(expectedIntervalSeconds: number): number {
  // Two lost reports in a row are no fault yet, and last-seen times are gathered for up to 40 seconds.
  return Math.max(3 * expectedIntervalSeconds, 90);
}

/** Tasmota's factory `TelePeriod`; a Zigbee sensor with nothing new to say reports about hourly. */
const USUAL_INTERVALS: Record<SensorSource, number> = {
  tasmota: 300,
  'tasmota-zigbee': 3600,
  zigbee2mqtt: 3600,
  senml: 900,
};

/** Unless Tasmota polls them, these speak only when something happens, and a few times a day otherwise. */
const EVENT_TYPES: SensorTypeName[] = [
  'smoke',
  'gas',
  'waterLeak',
  'door',
  'motion',
  'vibration',
  'smartSwitch',
];
const EVENT_INTERVAL = 8 * 3600;

export function defaultSensorInterval(source: SensorSource, kinds: readonly string[]): number {
  const speaksOnEvents =
    source !== 'tasmota' && (kinds.includes(ZONE_STATUS) || EVENT_TYPES.includes(sensorTypeOf(kinds)));
  return speaksOnEvents ? EVENT_INTERVAL : USUAL_INTERVALS[source];
}
