import type { Reading } from '@valvur/contracts';
import type { Point } from '@valvur/ui';

/** Points, oldest first, by `seriesKey`. */
export type SeriesMap = ReadonlyMap<string, readonly Point[]>;

export const NO_POINTS: readonly Point[] = [];

export function seriesKey(sensorId: string, kind: string): string {
  return `${sensorId} ${kind}`;
}

function pointOf({ at, value }: Reading): Point {
  return { time: Date.parse(at), value };
}

/**
 * Fetched and live points overlap and come in any order. The result is in time order with each instant
 * once, so a slow response never puts an old value over a new one.
 */
export function mergePoints(known: readonly Point[], added: readonly Point[]): Point[] {
  const byTime = new Map([...known, ...added].map((point) => [point.time, point]));
  return [...byTime.values()].sort((a, b) => a.time - b.time);
}

export function groupIntoSeries(readings: readonly Reading[]): SeriesMap {
  const groups = Map.groupBy(readings, ({ sensorId, kind }) => seriesKey(sensorId, kind));
  return new Map([...groups].map(([key, group]) => [key, mergePoints([], group.map(pointOf))]));
}

/** Keeps the newest `keep` points of each series that gains some. */
export function mergeSeries(known: SeriesMap, added: SeriesMap, keep: number): SeriesMap {
  const merged = new Map(known);
  for (const [key, points] of added) {
    merged.set(key, mergePoints(known.get(key) ?? NO_POINTS, points).slice(-keep));
  }
  return merged;
}
