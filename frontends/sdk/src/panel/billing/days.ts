import { useIntl } from 'react-intl';

const DAY_MS = 86_400_000;

/** A subscription's `endsOn` is its first day without service. People think of the last day with it. */
export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

/** Writes a `YYYY-MM-DD` as that same day, whatever the user's time zone. */
export function useDay(): (day: string) => string {
  const intl = useIntl();
  return (day) => intl.formatDate(Date.parse(day), { dateStyle: 'medium', timeZone: 'UTC' });
}
