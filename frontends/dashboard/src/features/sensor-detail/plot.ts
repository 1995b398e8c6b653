import { readingKind, type Sensor } from '@valvur/contracts';
import type { Point, TimeSpan } from '@valvur/ui';
import { chartPointsOf, type FetchedChart, gapMsOf } from '../readings/chart-points.ts';

const SHORTEST_AXIS_MS = 60_000;

/** What is drawn: the axis's span and the points on it. */
export interface Plot extends TimeSpan {
  points: Point[];
  gapMs: number;
}

interface PlotSource {
  sensor: Pick<Sensor, 'expectedIntervalSeconds' | 'createdAt'>;
  kind: string;
  chart: FetchedChart;
  live: readonly Point[];
  now: number;
}

export function plotOf({ sensor, kind, chart, live, now }: PlotSource): Plot {
  const gapMs = gapMsOf(sensor.expectedIntervalSeconds, chart.bucketSeconds);
  const to = Math.min(chart.until, Math.max(now, chart.to, live.at(-1)?.time ?? 0));
  const points = chartPointsOf(chart, kind, live).filter(({ time }) => time <= to);

  // A state that was reported before the span still holds in it.
  const earlier = live.findLast(({ time }) => time < chart.from);
  if (points.length === 0 && readingKind(kind).states && earlier && to - earlier.time <= gapMs) {
    points.push({ time: chart.from, value: earlier.value });
  }

  // A young sensor fills a range that ends now, instead of huddling at its end.
  const born = Math.min(Date.parse(sensor.createdAt), points[0]?.time ?? 0, to - SHORTEST_AXIS_MS);
  const from = chart.until === Infinity ? Math.max(chart.from, born) : chart.from;
  return { points, gapMs, from: Math.min(from, to), to };
}
