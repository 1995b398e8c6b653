import { Instant, KindName } from '@valvur/contracts';
import { dateRangeOf, instantsOf, type TimeSpan } from '@valvur/ui';
import { z } from 'zod';
import type { Period } from '../readings/useChart.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const SHORTEST_SPAN_MS = 60_000;
const EARLIEST_TIME = Date.UTC(2000, 0, 1);

export const RANGES_MS = {
  '1h': HOUR_MS,
  '6h': 6 * HOUR_MS,
  '24h': DAY_MS,
  '7d': 7 * DAY_MS,
  '30d': 30 * DAY_MS,
  '90d': 90 * DAY_MS,
  '1y': 365 * DAY_MS,
};

export const RANGES = [...(Object.keys(RANGES_MS) as (keyof typeof RANGES_MS)[]), 'custom' as const];

/** What the address holds: a range, its days if it is custom, and a zoom within it. */
export const ChartView = z.object({
  kind: KindName.optional(),
  range: z.enum(RANGES).default('24h'),
  start: z.string().optional(),
  end: z.string().optional(),
  from: Instant.optional(),
  to: Instant.optional(),
});
export type ChartView = z.infer<typeof ChartView>;

export const NO_ZOOM = { from: undefined, to: undefined };

function zoomOf({ from, to }: Pick<ChartView, 'from' | 'to'>): TimeSpan | undefined {
  if (!from || !to) return undefined;
  const span = { from: Date.parse(from), to: Date.parse(to) };
  return span.from < span.to ? span : undefined;
}

/** A custom range shows the last day until its days are chosen. */
export function periodOf(view: ChartView, timeZone: string): Period {
  const zoom = zoomOf(view);
  if (zoom) return zoom;
  if (view.range !== 'custom') return { lastMs: RANGES_MS[view.range] };
  const days = dateRangeOf(view.start, view.end);
  return (days && zoomOf(instantsOf(days, timeZone))) ?? { lastMs: DAY_MS };
}

/** Stretches a span about its middle by `scale`, then moves it by `shift` of its length. */
export function moved({ from, to }: TimeSpan, scale: number, shift = 0): TimeSpan {
  const length = (to - from) * scale;
  const middle = (from + to) / 2 + length * shift;
  return { from: middle - length / 2, to: middle + length / 2 };
}

/** For the address: at least a minute long, and slid back out of the future. */
export function zoomFields(span: TimeSpan, now: number): Pick<ChartView, 'from' | 'to'> {
  const length = Math.max(span.to - span.from, SHORTEST_SPAN_MS);
  const to = Math.max(Math.min((span.from + span.to + length) / 2, now), EARLIEST_TIME + SHORTEST_SPAN_MS);
  return {
    from: new Date(Math.max(to - length, EARLIEST_TIME)).toISOString(),
    to: new Date(to).toISOString(),
  };
}
