import { z } from 'zod';
import { Id, Instant, Language, Name } from '../common/values.ts';
import { SiteLimit } from '../identity/access.ts';
import { KindName } from '../telemetry/readings.ts';

export const MAX_REPORT_SERIES = 50;
export const MAX_REPORT_DAYS = 1100;
export const MAX_HOURLY_DAYS = 366;

export const ReportType = z.enum(['line', 'bar', 'pie', 'energy', 'cold_chain', 'alarms']);
export type ReportType = z.infer<typeof ReportType>;

export const ReportFormat = z.enum(['pdf', 'xlsx', 'csv']);
export type ReportFormat = z.infer<typeof ReportFormat>;

const CalendarDay = z.iso.date().regex(/^2/, 'Must be in the year 2000 or later');

/** Whole days in the report's zone, and never beyond now. */
export const ReportPeriod = z
  .discriminatedUnion('type', [
    z
      .strictObject({ type: z.literal('last'), days: z.int().min(1).max(MAX_REPORT_DAYS) })
      .describe('With today'),
    z
      .strictObject({ type: z.enum(['current', 'previous']), unit: z.enum(['day', 'week', 'month', 'year']) })
      .describe('Weeks begin on Monday'),
    z.strictObject({ type: z.literal('dates'), from: CalendarDay, to: CalendarDay.describe('Inclusive') }),
  ])
  .meta({ id: 'ReportPeriod' });
export type ReportPeriod = z.infer<typeof ReportPeriod>;

export const ReportStep = z.enum(['hour', 'day', 'month']);
export type ReportStep = z.infer<typeof ReportStep>;

export const ReportSeries = z.strictObject({ sensorId: Id, kind: KindName });
export type ReportSeries = z.infer<typeof ReportSeries>;

export const ReportSchedule = z.strictObject({
  every: z.enum(['day', 'week', 'month']).describe('At 06:00, about the day, week or month that has ended'),
  members: z.array(Id).min(1).max(50).describe('Each must reach every site that it is about'),
  formats: z.array(ReportFormat).min(1).max(3),
});
export type ReportSchedule = z.infer<typeof ReportSchedule>;

/** `reportFaults` says which fields each type needs. */
export const ReportDetails = z.strictObject({
  name: Name,
  type: ReportType,
  period: ReportPeriod,
  series: z.array(ReportSeries).max(MAX_REPORT_SERIES).default([]).describe('For every type but `alarms`'),
  siteIds: SiteLimit.default(null).describe('For `alarms`. Null means every site'),
  step: ReportStep.default('day').describe('For `bar` and `energy`'),
  bands: z
    .array(z.number())
    .max(6)
    .default([])
    .describe('For a `pie` of a measure: where its bands part, rising'),
  range: z
    .strictObject({ min: z.number(), max: z.number() })
    .nullable()
    .default(null)
    .describe('For `cold_chain`, in °C. Both are in range'),
  tariff: z
    .strictObject({ pricePerKwh: z.number().min(0).max(1e6), currency: z.enum(['TRY', 'EUR']) })
    .nullable()
    .default(null)
    .describe('For `energy`'),
  language: Language.describe('Of what is mailed'),
  schedule: ReportSchedule.nullable().default(null),
});
export type ReportDetails = z.infer<typeof ReportDetails>;

export const ReportFacts = z.object(ReportDetails.shape);

export const Report = ReportFacts.extend({
  id: Id,
  series: z.array(
    z.object({ ...ReportSeries.shape, sensorName: z.string(), gatewayId: Id, gatewayName: z.string() }),
  ),
  timeZone: z.string().describe("Of its first sensor's site, or its first site; else the company's"),
  nextMailAt: Instant.nullable(),
  createdAt: Instant,
}).meta({ id: 'Report' });
export type Report = z.infer<typeof Report>;
