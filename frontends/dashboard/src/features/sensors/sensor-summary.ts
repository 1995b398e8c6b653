import type { Alarm, Sensor } from '@valvur/contracts';
import type { Point } from '@valvur/ui';
import { NO_POINTS, seriesKey, type SeriesMap } from '../readings/series.ts';
import { isStale, kindsByUrgency, type SensorStatus, sensorStatus } from './sensor-status.ts';

/** How a sensor stands now, the same on its tile, in its table row and on its page. */
export interface SensorSummary {
  status: SensorStatus;
  /** Its gateway is connected and it is not stale, so its values can be trusted. */
  isCurrent: boolean;
  /** The kind that matters most. */
  kind: string;
  otherKinds: string[];
  /** The latest reading of a kind and those that have come live, oldest first. */
  pointsOf: (kind: string) => readonly Point[];
  valueOf: (kind: string) => number | undefined;
  heardAt: number | undefined;
  batteryPercent: number | undefined;
  linkQuality: number | undefined;
}

interface Surroundings {
  series: SeriesMap;
  openAlarms: readonly Alarm[];
  isGatewayOffline: boolean;
  now: number;
}

export function summariseSensor(sensor: Sensor, surroundings: Surroundings): SensorSummary {
  const { series, isGatewayOffline, now } = surroundings;
  const openAlarms = surroundings.openAlarms.filter(({ sensorId, test }) => sensorId === sensor.id && !test);
  const pointsOf = (kind: string): readonly Point[] => series.get(seriesKey(sensor.id, kind)) ?? NO_POINTS;
  const valueOf = (kind: string): number | undefined => pointsOf(kind).at(-1)?.value;
  const [kind = '', ...otherKinds] = kindsByUrgency(sensor, openAlarms);

  // The sensor's own fields lag behind its readings.
  const times = sensor.kinds.flatMap((each) => pointsOf(each).at(-1)?.time ?? []);
  if (sensor.lastSeenAt) times.push(Date.parse(sensor.lastSeenAt));
  const heardAt = times.length > 0 ? Math.max(...times) : undefined;
  const evidence = {
    hasOpenAlarm: openAlarms.length > 0,
    needsCategory: sensor.needsCategory,
    isGatewayOffline,
    isStale: isStale(heardAt, sensor.expectedIntervalSeconds, now),
    batteryPercent: valueOf('BatteryPercentage') ?? sensor.batteryPercent ?? undefined,
  };

  return {
    status: sensorStatus(evidence),
    isCurrent: !isGatewayOffline && !evidence.isStale,
    kind,
    otherKinds,
    pointsOf,
    valueOf,
    heardAt,
    batteryPercent: evidence.batteryPercent,
    linkQuality: valueOf('LinkQuality') ?? sensor.linkQuality ?? undefined,
  };
}
