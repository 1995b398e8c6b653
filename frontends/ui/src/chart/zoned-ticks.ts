import { type DateTimeDuration, fromAbsolute, startOfMonth } from '@internationalized/date';
import type { TimeFormat } from './chart-look.ts';
import type { TimeSpan } from './points.ts';

const DAY_MS = 24 * 60 * 60_000;

interface Spacing {
  upToDays: number;
  step: DateTimeDuration;
  format: TimeFormat;
}

const SPACINGS: Spacing[] = [
  { upToDays: 0.3, step: { hours: 1 }, format: 'clock' },
  { upToDays: 1.1, step: { hours: 3 }, format: 'clock' },
  { upToDays: 10, step: { days: 1 }, format: 'day' },
  { upToDays: 35, step: { days: 3 }, format: 'day' },
  { upToDays: 100, step: { days: 7 }, format: 'day' },
  { upToDays: 400, step: { months: 1 }, format: 'month' },
];
const WIDEST: Spacing = { upToDays: Infinity, step: { months: 3 }, format: 'month' };

/** Ticks on a zone's own hours, midnights or months. ECharts knows only the device's zone and UTC. */
export function zonedTicksOf(
  { from, to }: TimeSpan,
  timeZone: string,
): { times: number[]; format: TimeFormat } {
  const { step, format } = SPACINGS.find(({ upToDays }) => to - from <= upToDays * DAY_MS) ?? WIDEST;
  const midnight = fromAbsolute(from, timeZone).set({ hour: 0, minute: 0, second: 0, millisecond: 0 });
  const times: number[] = [];
  let tick = step.months ? startOfMonth(midnight) : midnight;
  while (tick.toDate().getTime() <= to) {
    times.push(tick.toDate().getTime());
    tick = tick.add(step);
  }
  return { times: times.filter((time) => time >= from), format };
}
