export const HOUR_MS = 60 * 60 * 1000;
export const HOUR_MICROS = HOUR_MS * 1000;

/** For this long after an hour ends, ingest trusts that the mark it made for the hour still stands. */
export const MARK_TRUSTED_MICROS = 60e6;

/** An hour is rolled up this long after it ends. The difference allows for slow batches and unequal clocks. */
export const ROLL_UP_AFTER_MS = 5 * 60 * 1000;

export function startOfHour(time: Date): Date {
  return new Date(Math.floor(time.getTime() / HOUR_MS) * HOUR_MS);
}
