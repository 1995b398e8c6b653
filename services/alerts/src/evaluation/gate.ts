import { isWithin, nextChangeOf, type WeeklyWindow } from '@valvur/contracts';
import type { Judging, Pause } from './model.ts';

/** A schedule that lies inside a weekly window would otherwise be searched for ever. */
const MAX_STEPS = 60;

/** The first moment from `micros` on at which a rule is active, on schedule and not under maintenance. */
export function nextArmed(rule: Judging, micros: number): number | undefined {
  const armedMicros = search(rule, Math.max(micros, rule.activeMicros));
  return armedMicros === Infinity ? undefined : armedMicros;
}

export function isPaused(
  { fromMicros, untilMicros, weekly }: Pause,
  timeZone: string,
  micros: number,
): boolean {
  return (
    micros >= fromMicros && micros < untilMicros && (!weekly || isWithin([weekly], timeZone, micros / 1000))
  );
}

function search({ schedule, maintenance, timeZone }: Judging, fromMicros: number): number {
  const changeOf = (window: WeeklyWindow, micros: number): number =>
    (nextChangeOf([window], timeZone, micros / 1000) ?? Infinity) * 1000;
  let micros = fromMicros;
  for (let step = 0; step < MAX_STEPS && micros < Infinity; step++) {
    const now = micros;
    const pause = maintenance.find((candidate) => isPaused(candidate, timeZone, now));
    if (pause) micros = Math.min(pause.untilMicros, pause.weekly ? changeOf(pause.weekly, now) : Infinity);
    else if (schedule && !isWithin([schedule], timeZone, now / 1000)) micros = changeOf(schedule, now);
    else return now;
  }
  return Infinity;
}
