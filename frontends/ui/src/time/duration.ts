import type { IntlShape } from 'react-intl';

const UNITS = [
  { unit: 'day', ms: 86_400_000 },
  { unit: 'hour', ms: 3_600_000 },
  { unit: 'minute', ms: 60_000 },
  { unit: 'second', ms: 1000 },
] as const;

export interface DurationPart {
  unit: (typeof UNITS)[number]['unit'];
  count: number;
}

/** Whole days, hours, minutes and seconds, largest first and without the zeros. */
export function durationParts(durationMs: number): DurationPart[] {
  let rest = Math.max(0, durationMs);
  return UNITS.flatMap(({ unit, ms }) => {
    const count = Math.floor(rest / ms);
    rest -= count * ms;
    return count > 0 ? [{ unit, count }] : [];
  });
}

/** The two largest parts, such as `1 hr 5 min`. */
export function formatDuration(intl: IntlShape, durationMs: number): string {
  const parts = durationParts(durationMs).slice(0, 2);
  if (parts.length === 0) parts.push({ unit: 'second', count: 0 });
  return parts.map(({ unit, count }) => intl.formatNumber(count, { style: 'unit', unit })).join(' ');
}
