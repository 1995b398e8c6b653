import { readingKind, TREND } from '@valvur/contracts';
import type { Trend } from '@valvur/ui';
import type { Series } from './wall-data.ts';

const STEP_MS = TREND.stepSeconds * 1000;
const SPAN_MS = (TREND.steps - 1) * STEP_MS;
/** A trend's height stands for at least this many steps of the last digit shown. */
const MIN_HEIGHT_STEPS = 10;

export interface PlacedTrend extends Trend {
  /** The shares of the width to leave empty, so that silence at either end shows as a gap too. */
  before: number;
  after: number;
}

export function trendOf(kind: string, series: Series, staleAfterSeconds: number, now: number): PlacedTrend {
  const { states, precision } = readingKind(kind);
  const stepsBehind = Math.max(0, Math.floor((now - series.trendAt) / STEP_MS));
  const points = series.trend.slice(stepsBehind).flatMap((mean, step) =>
    // A state that was on for any part of a step is drawn as on.
    mean === null ? [] : [{ time: step * STEP_MS, value: states ? Math.ceil(mean) : mean }],
  );
  return {
    points,
    gapMs: Math.max(STEP_MS, staleAfterSeconds * 1000),
    isState: states !== undefined,
    minSpan: states ? 1 : MIN_HEIGHT_STEPS / 10 ** precision,
    before: (points[0]?.time ?? 0) / SPAN_MS,
    after: 1 - (points.at(-1)?.time ?? 0) / SPAN_MS,
  };
}
