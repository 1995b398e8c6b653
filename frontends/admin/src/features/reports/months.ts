import type { IntlShape } from 'react-intl';

/** As `2026-03`, newest first, from the month of a `YYYY-MM-DD`. */
export function monthsUpTo(day: string, count: number): string[] {
  const last = new Date(day);
  return Array.from({ length: count }, (_, back) =>
    new Date(Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - back)).toISOString().slice(0, 7),
  );
}

export function monthInWords(intl: IntlShape, month: string, width: 'long' | 'short' = 'long'): string {
  return intl.formatDate(`${month}-01`, { month: width, year: 'numeric', timeZone: 'UTC' });
}
