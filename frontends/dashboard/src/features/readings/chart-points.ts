import { type Chart, type ChartPoint, readingKind, silenceLimitSeconds } from '@valvur/contracts';
import type { Point, TimeSpan } from '@valvur/ui';
import { mergePoints } from './series.ts';

/** A chart, with the span that it covered when it was fetched. */
export interface FetchedChart extends Chart, TimeSpan {
  /** How far live readings may extend it: without end if its period always ends now. */
  until: number;
}

/** Two readings may fall up to a bucket further apart than they were, and that is no silence. */
export function gapMsOf(expectedIntervalSeconds: number, bucketSeconds = 0): number {
  return (silenceLimitSeconds(expectedIntervalSeconds) + bucketSeconds) * 1000;
}

/** The chart's points, oldest first, and after them the live ones that it cannot have counted. */
export function chartPointsOf(chart: FetchedChart, kind: string, live: readonly Point[]): Point[] {
  const { points, bucketSeconds, from, to } = chart;
  if (bucketSeconds === 0) {
    const readings = points.map(({ at, mean }) => ({ time: Date.parse(at), value: mean }));
    return mergePoints(
      readings,
      live.filter(({ time }) => time >= from),
    );
  }
  const { states, precision } = readingKind(kind);
  const buckets = states
    ? stepsOf(points, bucketSeconds * 1000, to)
    : points.map((point) => meanOf(point, precision + 1));
  return [...buckets, ...live.filter(({ time }) => time >= to)];
}

function meanOf({ at, mean, min, max }: ChartPoint, decimals: number): Point {
  // Rounding must not move a mean out of its own range.
  const value = Math.min(Math.max(Number(mean.toFixed(decimals)), min), max);
  return { time: Date.parse(at), value, range: [min, max] };
}

/**
 * A bucket that holds both states does not say which came last. It is drawn as a pulse of its own width, away from
 * the state of the next bucket that holds only one, so that a door opened for a minute does not seem left open.
 */
function stepsOf(buckets: readonly ChartPoint[], bucketMs: number, to: number): Point[] {
  let resting = buckets.findLast(({ min, max }) => min === max)?.min ?? 0;
  let nextTime = to;
  const newestFirst: Point[] = [];
  for (const { at, min, max } of buckets.toReversed()) {
    const time = Date.parse(at);
    if (min === max) {
      resting = min;
      newestFirst.push({ time, value: min });
    } else {
      if (time + bucketMs < nextTime) newestFirst.push({ time: time + bucketMs, value: resting });
      newestFirst.push({ time, value: resting === min ? max : min, range: [min, max] });
    }
    nextTime = time;
  }
  return newestFirst.reverse();
}

/** The lowest and the highest reading behind the points. */
export function extremesOf(points: readonly Point[]): { lowest: number; highest: number } {
  return {
    lowest: Math.min(...points.map(({ value, range }) => range?.[0] ?? value)),
    highest: Math.max(...points.map(({ value, range }) => range?.[1] ?? value)),
  };
}
