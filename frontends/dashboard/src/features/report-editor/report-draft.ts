import {
  type Language,
  Name,
  type Report,
  ReportDetails,
  reportFaults,
  type ReportFormat,
  ReportSchedule,
  type ReportStep,
  type ReportType,
  type SiteLimit,
} from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { DEFAULT_PERIOD, parsePeriod, type PeriodDraft, periodDraftOf } from '../reports/period-draft.ts';
import { numberText, type Parsed, parseNumber } from '../rule-editor/typed-numbers.ts';
import { hasStep, needsBands } from './fitting-kinds.ts';

/** Where most vaccines and medicines are kept. */
const DEFAULT_RANGE = { min: 2, max: 8 };

export type NamedSeries = Report['series'][number];

type Tariff = NonNullable<ReportDetails['tariff']>;

/** It holds every type's fields, so that trying another type loses nothing. */
export interface ReportDraft {
  name: string;
  type: ReportType;
  period: PeriodDraft;
  series: NamedSeries[];
  siteIds: SiteLimit;
  step: ReportStep;
  bands: string[];
  min: string;
  max: string;
  /** Empty for no tariff. */
  price: string;
  currency: Tariff['currency'];
  language: Language;
  every: ReportSchedule['every'] | 'never';
  formats: ReportFormat[];
  members: string[];
}

export interface DraftContext {
  language: Language;
  userId: string | undefined;
  /** For a new report. */
  type: ReportType;
  /** The sites that the member is limited to. */
  siteIds: SiteLimit;
}

export function reportDraftOf(saved: Report | undefined, context: DraftContext): ReportDraft {
  const text = (value: number): string => numberText(value, context.language);
  const range = saved?.range ?? DEFAULT_RANGE;
  return {
    name: saved?.name ?? '',
    type: saved?.type ?? context.type,
    period: periodDraftOf(saved?.period ?? DEFAULT_PERIOD),
    series: saved?.series ?? [],
    siteIds: saved?.siteIds ?? context.siteIds,
    step: saved?.step ?? 'day',
    bands: saved?.bands.length ? saved.bands.map(text) : [''],
    min: text(range.min),
    max: text(range.max),
    price: saved?.tariff ? text(saved.tariff.pricePerKwh) : '',
    currency: saved?.tariff?.currency ?? 'TRY',
    language: saved?.language ?? context.language,
    every: saved?.schedule?.every ?? 'never',
    formats: saved?.schedule?.formats ?? ['pdf'],
    members: saved?.schedule?.members ?? (context.userId ? [context.userId] : []),
  };
}

type Errors = ParsedDraft<ReportDraft, ReportDetails>['errors'];

const FIELD_OF_PATH: Record<string, keyof ReportDraft> = {
  series: 'series',
  bands: 'bands',
  range: 'max',
  period: 'period',
};

/** Only what the type needs is read and sent. */
export function parseReport(draft: ReportDraft, language: Language): ParsedDraft<ReportDraft, ReportDetails> {
  const { type, every, members, formats } = draft;
  const errors: Errors = choiceErrorsOf(draft);

  function read<Value>(field: keyof ReportDraft, parsed: Parsed<Value>): Value | undefined {
    if (parsed.error) errors[field] ??= parsed.error;
    return parsed.value;
  }
  function rangeOf(): ReportDetails['range'] {
    const min = read('min', parseNumber(draft.min, language));
    const max = read('max', parseNumber(draft.max, language));
    return min === undefined || max === undefined ? null : { min, max };
  }
  function bandsOf(): number[] {
    const typed = draft.bands.filter((text) => text.trim() !== '');
    return typed.flatMap((text) => read('bands', parseNumber(text, language)) ?? []);
  }

  const report: ReportDetails = {
    name: read('name', parseName(draft.name)) ?? '',
    type,
    period: read('period', parsePeriod(draft.period, language)) ?? DEFAULT_PERIOD,
    series: type === 'alarms' ? [] : draft.series.map(({ sensorId, kind }) => ({ sensorId, kind })),
    siteIds: type === 'alarms' ? draft.siteIds : null,
    step: hasStep(type) ? draft.step : 'day',
    bands: needsBands(type, draft.series) ? bandsOf() : [],
    range: type === 'cold_chain' ? rangeOf() : null,
    tariff: type === 'energy' ? (read('price', parseTariff(draft, language)) ?? null) : null,
    language: draft.language,
    schedule: every === 'never' ? null : { every, members, formats },
  };

  for (const { path, code } of reportFaults(report)) {
    // An end that is no number already has its own error.
    if (code === 'range_needed' && !report.range) continue;
    errors[FIELD_OF_PATH[path] ?? 'series'] ??= `report.fault.${code}`;
  }
  return Object.keys(errors).length > 0 ? { errors } : { value: report, errors };
}

function choiceErrorsOf({ type, siteIds, every, formats, members }: ReportDraft): Errors {
  const errors: Errors = {};
  if (type === 'alarms' && siteIds?.length === 0) errors.siteIds = 'form.tickOne';
  if (every === 'never') return errors;
  if (formats.length === 0) errors.formats = 'form.tickOne';
  if (!ReportSchedule.shape.members.safeParse(members).success) {
    errors.members = members.length === 0 ? 'form.tickOne' : 'report.fault.too_many_members';
  }
  return errors;
}

function parseName(text: string): Parsed<string> {
  const { data } = Name.safeParse(text);
  return data === undefined ? { error: 'form.name.invalid' } : { value: data };
}

function parseTariff({ price, currency }: ReportDraft, language: Language): Parsed<Tariff | null> {
  if (price.trim() === '') return { value: null };
  const parsed = parseNumber(price, language);
  if (parsed.error) return parsed;
  const { data } = ReportDetails.shape.tariff.safeParse({ pricePerKwh: parsed.value, currency });
  return data ? { value: data } : { error: 'report.fault.price' };
}
