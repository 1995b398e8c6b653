import { EVERY_DAY, isWithin, minuteOfWeekAt, type WeeklyWindow } from '@valvur/contracts';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;

/** One person's shifts. With none, they are always on call. */
export interface Rota {
  shifts: WeeklyWindow[];
  timeZone: string;
}

/** The times in the coming week that no rota covers, day by day on a site's own clock. */
export function uncoveredHours(rotas: Rota[], timeZone: string, nowMs: number): WeeklyWindow[] {
  if (rotas.some(({ shifts }) => shifts.length === 0)) return [];
  const uncovered = new Set<number>();
  // An hour more, for the week in which clocks go back.
  for (let ahead = 0; ahead < 7 * DAY_MINUTES + 60; ahead++) {
    const atMs = nowMs + ahead * MINUTE_MS;
    if (!rotas.some((rota) => isWithin(rota.shifts, rota.timeZone, atMs)))
      uncovered.add(minuteOfWeekAt(timeZone, atMs));
  }

  const windows = new Map<string, WeeklyWindow>();
  for (const day of EVERY_DAY) {
    const isUncovered = (minute: number): boolean =>
      minute < DAY_MINUTES && uncovered.has((day - 1) * DAY_MINUTES + minute);
    for (let minute = 0; minute < DAY_MINUTES; minute++) {
      if (!isUncovered(minute)) continue;
      const from = timeOf(minute);
      while (isUncovered(minute)) minute++;
      const to = timeOf(minute % DAY_MINUTES);
      windows.set(from + to, { days: [...(windows.get(from + to)?.days ?? []), day], from, to });
    }
  }
  return [...windows.values()];
}

function timeOf(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
