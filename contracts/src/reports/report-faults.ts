import type { FieldError } from '../http/problem.ts';
import { readingKind } from '../telemetry/catalogue.ts';
import { MAX_HOURLY_DAYS, MAX_REPORT_DAYS, type ReportDetails, type ReportPeriod } from './definitions.ts';

const DAY_MS = 24 * 60 * 60_000;

/** The editor words these by their `code`. */
const MESSAGES = {
  series_needed: 'Choose at least one sensor',
  series_repeated: 'Names a series twice',
  energy_meters_only: 'Takes only `Total`, the energy counter',
  temperatures_only: 'Takes only temperatures',
  one_kind_only: 'A pie takes one kind of reading',
  bands_needed: 'A pie of a measure needs at least one, in rising order',
  range_needed: 'Needs a `min` that is below its `max`',
  dates_reversed: 'Must not end before it begins',
  period_too_long: `Must be at most ${MAX_REPORT_DAYS} days, or ${MAX_HOURLY_DAYS} by the hour`,
};

export interface ReportFault extends FieldError {
  code: keyof typeof MESSAGES;
}

/** What is wrong with a report whose fields are each right by themselves. */
export function reportFaults(report: ReportDetails): ReportFault[] {
  const { type, series, bands, range } = report;
  const kinds = [...new Set(series.map(({ kind }) => kind))];
  const isMeasure = kinds.some((kind) => !readingKind(kind).states && !readingKind(kind).counter);
  const bandsRise = bands.length > 0 && bands.every((band, index) => band > (bands[index - 1] ?? -Infinity));
  const isRepeated = new Set(series.map(({ sensorId, kind }) => sensorId + kind)).size < series.length;
  const days = longestDaysOf(report.period);
  const isHourly = report.step === 'hour' && (type === 'bar' || type === 'energy');

  const checks: [isFaulty: boolean, path: string, code: ReportFault['code']][] = [
    [type !== 'alarms' && series.length === 0, 'series', 'series_needed'],
    [isRepeated, 'series', 'series_repeated'],
    [type === 'energy' && kinds.some((kind) => kind !== 'Total'), 'series', 'energy_meters_only'],
    [
      type === 'cold_chain' && kinds.some((kind) => readingKind(kind).unit !== '°C'),
      'series',
      'temperatures_only',
    ],
    [type === 'pie' && kinds.length > 1, 'series', 'one_kind_only'],
    [type === 'pie' && isMeasure && !bandsRise, 'bands', 'bands_needed'],
    [type === 'cold_chain' && !(range && range.min < range.max), 'range', 'range_needed'],
    [days < 1, 'period', 'dates_reversed'],
    [days > (isHourly ? MAX_HOURLY_DAYS : MAX_REPORT_DAYS), 'period', 'period_too_long'],
  ];
  return checks
    .filter(([isFaulty]) => isFaulty)
    .map(([, path, code]) => ({ path, code, message: MESSAGES[code] }));
}

function longestDaysOf(period: ReportPeriod): number {
  if (period.type === 'dates') return (Date.parse(period.to) - Date.parse(period.from)) / DAY_MS + 1;
  return period.type === 'last' ? period.days : { day: 1, week: 7, month: 31, year: 366 }[period.unit];
}
