import { parseDate } from '@internationalized/date';

// A day is written `2026-12-31`, so days compare as text.

const DAY_MS = 24 * 60 * 60_000;

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** A month that is too short gives its last day. */
export function addMonths(day: string, months: number): string {
  return parseDate(day).add({ months }).toString();
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}
