import { type Alarm, LOW_BATTERY_PERCENT, type Sensor, silenceLimitSeconds } from '@valvur/contracts';
import { sortKinds } from '@valvur/sdk/sensors';

export type SensorStatus = 'alarm' | 'needs_category' | 'offline' | 'stale' | 'low_battery' | 'normal';

/** A sensor's kinds in the order to show them: those of its open alarms come first. */
export function kindsByUrgency(sensor: Sensor, openAlarms: readonly Alarm[]): string[] {
  const inAlarm = openAlarms.flatMap(({ kind }) => kind ?? []);
  return [...new Set([...sortKinds(inAlarm), ...sortKinds(sensor.kinds)])];
}

export function isBatteryLow(percent: number | undefined): boolean {
  return percent !== undefined && percent <= LOW_BATTERY_PERCENT;
}

export function isStale(heardAt: number | undefined, expectedIntervalSeconds: number, now: number): boolean {
  return heardAt !== undefined && now - heardAt > silenceLimitSeconds(expectedIntervalSeconds) * 1000;
}

export interface Evidence {
  hasOpenAlarm: boolean;
  needsCategory: boolean;
  isGatewayOffline: boolean;
  isStale: boolean;
  batteryPercent: number | undefined;
}

/** The most pressing thing that is true of a sensor. */
export function sensorStatus(evidence: Evidence): SensorStatus {
  if (evidence.hasOpenAlarm) return 'alarm';
  if (evidence.needsCategory) return 'needs_category';
  if (evidence.isGatewayOffline) return 'offline';
  if (evidence.isStale) return 'stale';
  return isBatteryLow(evidence.batteryPercent) ? 'low_battery' : 'normal';
}
