import {
  type CalendarDate,
  fromAbsolute,
  parseDate,
  startOfMonth,
  startOfWeek,
  startOfYear,
  toCalendarDate,
} from '@internationalized/date';
import type { ReportPeriod, ReportSchedule, ReportStep } from '@valvur/contracts';
import { HOUR_MS } from '../../history/hours.ts';
import { lengthOf, type Span } from './span.ts';

type Unit = 'day' | 'week' | 'month' | 'year';

/** Late enough for the night's backlog to be in, and before the day shift. */
const MAIL_HOUR = 6;

export interface CalendarBucket extends Span {
  /** `2026-10`, `2026-10-25` or `2026-10-25 03:00`; an hour that the clock shows twice has its offset too. */
  label: string;
}

function dayAt(ms: number, timeZone: string): CalendarDate {
  return toCalendarDate(fromAbsolute(ms, timeZone));
}

function startOf(day: CalendarDate, unit: Unit): CalendarDate {
  if (unit === 'week') return startOfWeek(day, 'en-GB');
  if (unit === 'month') return startOfMonth(day);
  return unit === 'year' ? startOfYear(day) : day;
}

function plus(day: CalendarDate, count: number, unit: Unit): CalendarDate {
  return day.add({ [`${unit}s`]: count });
}

function daysOf(period: ReportPeriod, today: CalendarDate): [first: CalendarDate, afterLast: CalendarDate] {
  if (period.type === 'dates') return [parseDate(period.from), plus(parseDate(period.to), 1, 'day')];
  if (period.type === 'last') return [plus(today, 1 - period.days, 'day'), plus(today, 1, 'day')];
  const first = plus(startOf(today, period.unit), period.type === 'previous' ? -1 : 0, period.unit);
  return [first, plus(first, 1, period.unit)];
}

/** It ends now at the latest, so one that has not begun ends before it begins. */
export function spanOf(period: ReportPeriod, timeZone: string, now: number): Span {
  const [first, afterLast] = daysOf(period, dayAt(now, timeZone));
  return { from: first.toDate(timeZone).getTime(), to: Math.min(afterLast.toDate(timeZone).getTime(), now) };
}

/** By the zone's clock, so a day has 23 or 25 hours when that changes. */
export function bucketsOf(span: Span, step: ReportStep, timeZone: string): CalendarBucket[] {
  if (step === 'hour') return bucketsOf(span, 'day', timeZone).flatMap((day) => hoursOf(day, timeZone));
  const buckets: CalendarBucket[] = [];
  let day = startOf(dayAt(span.from, timeZone), step);
  for (let from = span.from; from < span.to;) {
    const label = day.toString().slice(0, step === 'month' ? 7 : 10);
    day = plus(day, 1, step);
    const to = Math.min(day.toDate(timeZone).getTime(), span.to);
    buckets.push({ from, to, label });
    from = to;
  }
  return buckets;
}

function hoursOf(day: CalendarBucket, timeZone: string): CalendarBucket[] {
  const hours = evenBucketsOf(day, HOUR_MS);
  // Asking the zone about every hour of a year would hold the process for half a second.
  const isPlainDay = lengthOf(day) === 24 * HOUR_MS && fromAbsolute(day.to, timeZone).hour === 0;
  if (isPlainDay)
    return hours.map((hour, index) => ({
      ...hour,
      label: `${day.label} ${String(index).padStart(2, '0')}:00`,
    }));

  const shown = hours.map((hour) => {
    const [, clock, offset] =
      /T(\d\d:\d\d).*([+-]\d\d:\d\d)/.exec(fromAbsolute(hour.from, timeZone).toString()) ?? [];
    return { hour, clock, offset };
  });
  return shown.map(({ hour, clock, offset }) => {
    const isRepeated = shown.some((other) => other.clock === clock && other.hour !== hour);
    return { ...hour, label: `${day.label} ${clock}${isRepeated ? ` (${offset})` : ''}` };
  });
}

export function evenBucketsOf({ from, to }: Span, stepMs: number): Span[] {
  return Array.from({ length: Math.ceil((to - from) / stepMs) }, (_, index) => ({
    from: from + index * stepMs,
    to: Math.min(from + (index + 1) * stepMs, to),
  }));
}

export function nextMailAfter(every: ReportSchedule['every'], timeZone: string, after: number): Date {
  const morningOf = (day: CalendarDate): Date =>
    fromAbsolute(day.toDate(timeZone).getTime(), timeZone).set({ hour: MAIL_HOUR }).toDate();
  const first = startOf(dayAt(after, timeZone), every);
  return morningOf(first).getTime() > after ? morningOf(first) : morningOf(plus(first, 1, every));
}
