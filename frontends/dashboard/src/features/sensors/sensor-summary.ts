import { type Alarm, readingKind, type Sensor } from '@valvur/contracts';
import type { Point, Trend } from '@valvur/ui';
import { NO_POINTS, seriesKey, type SeriesMap } from '../readings/series.ts';
import { silenceLimitMs } from '../readings/silence.ts';
import { kindsByUrgency, type SensorStatus, sensorStatus } from './sensor-status.ts';

const OTHER_READINGS = 2;

/** A trend's height stands for at least this many steps of the last digit shown. */
const MIN_TREND_STEPS = 10;

/** How a sensor stands now, the same on its tile and in its table row. */
export interface SensorSummary {
  status: SensorStatus;
  /** The kind that matters most; `last` and `trend` are its. */
  kind: string;
  last: Point | undefined;
  trend: Trend;
  others: { kind: string; value: number | undefined }[];
}

interface Surroundings {
  series: SeriesMap;
  firing: readonly Alarm[];
  isGatewayOnline: boolean;
  now: number;
}

export function summariseSensor(sensor: Sensor, surroundings: Surroundings): SensorSummary {
  const { series, firing, isGatewayOnline, now } = surroundings;
  const pointsOf = (kind: string): readonly Point[] => series.get(seriesKey(sensor.id, kind)) ?? NO_POINTS;
  const [kind = '', ...otherKinds] = kindsByUrgency(sensor, firing);
  const { states, precision } = readingKind(kind);
  const points = pointsOf(kind);
  const isFiring = firing.some(({ sensorId }) => sensorId === sensor.id);

  return {
    status: sensorStatus({ kind, points, isFiring, isGatewayOnline, now }),
    kind,
    last: points.at(-1),
    trend: {
      points,
      gapMs: silenceLimitMs(kind, points),
      isState: states !== undefined,
      minSpan: states ? 1 : MIN_TREND_STEPS / 10 ** precision,
    },
    others: otherKinds
      .slice(0, OTHER_READINGS)
      .map((other) => ({ kind: other, value: pointsOf(other).at(-1)?.value })),
  };
}
