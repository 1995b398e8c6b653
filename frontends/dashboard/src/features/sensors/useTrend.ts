import { readingKind, type Sensor } from '@valvur/contracts';
import type { Point, Trend } from '@valvur/ui';
import { chartPointsOf, gapMsOf } from '../readings/chart-points.ts';
import { useChart } from '../readings/useChart.ts';

const HOUR_MS = 3_600_000;
const TREND_POINTS = 48;
const POLL_MS = 120_000;

/** A trend's height stands for at least this many steps of the last digit shown. */
const MIN_TREND_STEPS = 10;

/** A sparkline of the last few dozen expected reports: between an hour and a day. */
export function useTrend(sensor: Sensor, kind: string, live: readonly Point[]): Trend {
  const { id: sensorId, expectedIntervalSeconds } = sensor;
  const lastMs = Math.min(Math.max(expectedIntervalSeconds * 1000 * TREND_POINTS, HOUR_MS), 24 * HOUR_MS);
  // It decorates a value, so a failure leaves the live points and says nothing.
  const chart = useChart({
    sensorId,
    kind,
    period: { lastMs },
    maxPoints: TREND_POINTS,
    pollMs: POLL_MS,
  }).data;
  const { states, precision } = readingKind(kind);
  return {
    points: chart ? chartPointsOf(chart, kind, live) : live,
    gapMs: gapMsOf(expectedIntervalSeconds, chart?.bucketSeconds),
    isState: states !== undefined,
    minSpan: states ? 1 : MIN_TREND_STEPS / 10 ** precision,
  };
}
