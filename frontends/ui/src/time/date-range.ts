import { parseDate, parseDateTime } from '@internationalized/date';

/** Whole days as `YYYY-MM-DD`, both included. */
export interface DateRange {
  start: string;
  end: string;
}

export const EARLIEST_YEAR = 2000;

/** The range, if both are real days in order. An address may hold anything. */
export function dateRangeOf(start: string | undefined, end: string | undefined): DateRange | undefined {
  if (!start || !end || !isDay(start) || !isDay(end) || start > end) return undefined;
  return { start, end };
}

/** From the first day's midnight to the one after the last day, in the zone of whoever chose them. */
export function instantsOf({ start, end }: DateRange, timeZone: string): { from: string; to: string } {
  return {
    from: parseDate(start).toDate(timeZone).toISOString(),
    to: parseDate(end).add({ days: 1 }).toDate(timeZone).toISOString(),
  };
}

/** Unix milliseconds of a `YYYY-MM-DD` and an `HH:MM` on a zone's clock. */
export function instantOf(day: string, time: string, timeZone: string): number {
  return parseDateTime(`${day}T${time}`).toDate(timeZone).getTime();
}

function isDay(text: string): boolean {
  try {
    const day = parseDate(text);
    return day.toString() === text && day.year >= EARLIEST_YEAR;
  } catch {
    return false;
  }
}
