import { type Language, MAX_REPORT_DAYS, ReportPeriod } from '@valvur/contracts';
import type { DateRange } from '@valvur/ui';
import { type Parsed, parseNumber } from '../rule-editor/typed-numbers.ts';

const NAMED_PERIODS = {
  current_day: { type: 'current', unit: 'day' },
  previous_day: { type: 'previous', unit: 'day' },
  current_week: { type: 'current', unit: 'week' },
  previous_week: { type: 'previous', unit: 'week' },
  current_month: { type: 'current', unit: 'month' },
  previous_month: { type: 'previous', unit: 'month' },
  current_year: { type: 'current', unit: 'year' },
  previous_year: { type: 'previous', unit: 'year' },
} satisfies Record<string, ReportPeriod>;

type NamedPeriod = keyof typeof NAMED_PERIODS;

export const PERIOD_CHOICES = ['last', ...(Object.keys(NAMED_PERIODS) as NamedPeriod[]), 'dates'] as const;

/** It keeps the days and the dates while another choice is tried. */
export interface PeriodDraft {
  choice: (typeof PERIOD_CHOICES)[number];
  days: string;
  dates: DateRange | undefined;
}

export const DEFAULT_PERIOD = { type: 'last', days: 7 } satisfies ReportPeriod;

export function periodDraftOf(period: ReportPeriod): PeriodDraft {
  const blank = { days: String(DEFAULT_PERIOD.days), dates: undefined };
  if (period.type === 'last') return { ...blank, choice: 'last', days: String(period.days) };
  if (period.type === 'dates') {
    return { ...blank, choice: 'dates', dates: { start: period.from, end: period.to } };
  }
  return { ...blank, choice: `${period.type}_${period.unit}` };
}

export function parsePeriod({ choice, days, dates }: PeriodDraft, language: Language): Parsed<ReportPeriod> {
  if (choice === 'dates') {
    const { data } = ReportPeriod.safeParse({ type: 'dates', from: dates?.start, to: dates?.end });
    return data ? { value: data } : { error: 'report.fault.dates_needed' };
  }
  if (choice !== 'last') return { value: NAMED_PERIODS[choice] };

  const { value, error } = parseNumber(days, language);
  if (error === 'ui.number.ambiguous') return { error };
  if (value === undefined || !Number.isInteger(value) || value < 1)
    return { error: 'report.fault.days_needed' };
  return value > MAX_REPORT_DAYS
    ? { error: 'report.fault.period_too_long' }
    : { value: { type: 'last', days: value } };
}
