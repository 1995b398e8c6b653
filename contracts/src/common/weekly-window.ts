import { z } from 'zod';

export const TimeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 07:30');

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

export const WeeklyWindow = z
  .strictObject({
    days: z
      .array(z.int().min(1).max(7))
      .min(1, 'Choose at least one day')
      .max(7)
      .describe('The days on which it opens; 1 is Monday'),
    from: TimeOfDay,
    to: TimeOfDay.describe('Exclusive. If it is not after `from`, it is on the next day'),
  })
  .meta({ id: 'WeeklyWindow' });
export type WeeklyWindow = z.infer<typeof WeeklyWindow>;

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

/** 1 January 1970 was a Thursday. */
const EPOCH_MINUTE_OF_WEEK = 3 * DAY_MINUTES;

/** Zones change their offsets only on a quarter of an hour. */
const OFFSET_STEP_MS = 15 * MINUTE_MS;
const MAX_REMEMBERED = 20_000;

const offsetFormats = new Map<string, Intl.DateTimeFormat>();
const offsets = new Map<string, number>();

/** The last search of each window, since every sensor under one schedule asks for the same. */
const stretches = new Map<string, { fromMs: number; untilMs: number }>();

/** Counted from Monday's midnight on the zone's wall clock. */
export function minuteOfWeekAt(timeZone: string, atMs: number): number {
  return (
    (Math.floor(atMs / MINUTE_MS) + offsetMinutesOf(timeZone, atMs) + EPOCH_MINUTE_OF_WEEK) % WEEK_MINUTES
  );
}

/** By the zone's wall clock, so a repeated hour counts twice and a skipped one not at all. */
export function isWithin(windows: readonly WeeklyWindow[], timeZone: string, atMs: number): boolean {
  const minute = minuteOfWeekAt(timeZone, atMs);
  return windows.some(({ days, from, to }) => {
    const length = (minutesOf(to) - minutesOf(from) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
    return days.some((day) => {
      const sinceOpening = minute - (day - 1) * DAY_MINUTES - minutesOf(from);
      return (sinceOpening + WEEK_MINUTES) % WEEK_MINUTES < length;
    });
  });
}

/** The next moment at which `isWithin` changes; undefined if it never does. */
export function nextChangeOf(
  windows: readonly WeeklyWindow[],
  timeZone: string,
  afterMs: number,
): number | undefined {
  const key = JSON.stringify([windows, timeZone]);
  let stretch = stretches.get(key);
  if (!stretch || afterMs < stretch.fromMs || afterMs >= stretch.untilMs) {
    stretch = { fromMs: afterMs, untilMs: searchChange(windows, timeZone, afterMs) };
    if (stretches.size >= MAX_REMEMBERED) stretches.clear();
    stretches.set(key, stretch);
  }
  return stretch.untilMs === Infinity ? undefined : stretch.untilMs;
}

function searchChange(windows: readonly WeeklyWindow[], timeZone: string, afterMs: number): number {
  const isOpen = isWithin(windows, timeZone, afterMs);
  const thisMinute = Math.floor(afterMs / MINUTE_MS);
  // A window inside a skipped hour misses a week.
  for (let ahead = 1; ahead <= 2 * WEEK_MINUTES + 60; ahead++) {
    const atMs = (thisMinute + ahead) * MINUTE_MS;
    if (isWithin(windows, timeZone, atMs) !== isOpen) return atMs;
  }
  return Infinity;
}

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function offsetMinutesOf(timeZone: string, atMs: number): number {
  const key = `${timeZone} ${Math.floor(atMs / OFFSET_STEP_MS)}`;
  const known = offsets.get(key);
  if (known !== undefined) return known;

  const format =
    offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const [, sign, time = '00:00'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(atMs)) ?? [];
  const offset = sign === '-' ? -minutesOf(time) : minutesOf(time);
  if (offsets.size >= MAX_REMEMBERED) offsets.clear();
  offsets.set(key, offset);
  return offset;
}
