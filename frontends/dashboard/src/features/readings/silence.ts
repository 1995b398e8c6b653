import { readingKind } from '@valvur/contracts';
import type { Point } from '@valvur/ui';

const SHORTEST_LIMIT_MS = 90_000;
const LIMIT_WITHOUT_RHYTHM_MS = 60 * 60_000;
const MISSED_REPORTS = 3;
const INTERVALS_FOR_A_RHYTHM = 4;

/**
 * How long a series may be silent before its chart has a gap and its value is stale. Nothing says how often
 * a sensor reports, so its own rhythm tells. A state is reported when it changes, so its silence means nothing.
 */
export function silenceLimitMs(kind: string, points: readonly Point[]): number {
  if (readingKind(kind).states) return Infinity;
  const intervals = points.slice(1).map((point, index) => point.time - (points[index]?.time ?? 0));
  if (intervals.length < INTERVALS_FOR_A_RHYTHM) return LIMIT_WITHOUT_RHYTHM_MS;
  // The upper quartile, because Zigbee sensors report in bursts.
  const usual = intervals.sort((a, b) => a - b)[Math.floor((intervals.length - 1) * 0.75)] ?? 0;
  return Math.max(SHORTEST_LIMIT_MS, usual * MISSED_REPORTS);
}
