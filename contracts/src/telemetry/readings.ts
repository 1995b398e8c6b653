import { z } from 'zod';
import { Id, Instant, Name } from '../common/values.ts';
import { IdList, inOrder, Period } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const KindName = Name.describe('A kind of reading, such as `Temperature`');

export const Reading = z
  .object({
    gatewayId: Id,
    sensorId: Id,
    kind: z.string(),
    value: z.number().describe("In the kind's unit; 0 or 1 for a state"),
    at: Instant.describe('When the broker received it, unless SenML gave a time'),
  })
  .meta({ id: 'Reading' });
export type Reading = z.infer<typeof Reading>;

export const LatestReadingsQuery = PageQuery.extend({
  gatewayId: Id.optional(),
  sensorIds: IdList.optional(),
});
export type LatestReadingsQuery = z.infer<typeof LatestReadingsQuery>;

export const ReadingsQuery = PageQuery.extend({
  gatewayId: Id,
  sensorId: Id.optional(),
  kind: KindName.optional(),
  ...Period.shape,
  order: z.enum(['asc', 'desc']).default('asc').describe('By time'),
}).check(inOrder);
export type ReadingsQuery = z.infer<typeof ReadingsQuery>;

export const ChartQuery = z
  .object({
    sensorId: Id,
    kind: KindName,
    ...Period.required().shape,
    maxPoints: z.coerce.number<number>().int().min(10).max(5_000).default(1_000),
  })
  .check(inOrder);
export type ChartQuery = z.infer<typeof ChartQuery>;

export const ChartPoint = z.object({
  at: Instant.describe('The start of its bucket'),
  min: z.number(),
  max: z.number(),
  mean: z.number(),
  count: z.int(),
});
export type ChartPoint = z.infer<typeof ChartPoint>;

export const Chart = z.object({
  bucketSeconds: z.int().describe('0 if each point is one reading'),
  points: z.array(ChartPoint).describe('Oldest first. A bucket with no reading has no point'),
  increase: z.number().nullable().describe('For a counter such as `Total`: how much it rose, across resets'),
});
export type Chart = z.infer<typeof Chart>;

export const SendTestReading = z.strictObject({ sensorId: Id, kind: KindName, value: z.number() });
export type SendTestReading = z.infer<typeof SendTestReading>;

const reading = { service: 'telemetry', method: 'GET', access: 'readings:read' } as const;

export const readingRoutes = {
  listLatestReadings: defineRoute({
    ...reading,
    path: '/api/v1/readings/latest',
    summary: 'List the newest reading of each sensor and kind',
    query: LatestReadingsQuery,
    response: pageOf(Reading),
  }),
  listReadings: defineRoute({
    ...reading,
    path: '/api/v1/readings',
    summary: "List a gateway's readings over time",
    query: ReadingsQuery,
    response: pageOf(Reading),
  }),
  getChart: defineRoute({
    ...reading,
    path: '/api/v1/readings/chart',
    summary: 'Read one series at a resolution that suits the period, with its peaks',
    query: ChartQuery,
    response: Chart,
  }),
  sendTestReading: defineRoute({
    service: 'telemetry',
    method: 'POST',
    path: '/api/v1/test-readings',
    summary: 'Send a reading marked as a test. It can raise a test alarm, and enters no history or chart',
    access: 'tests:send',
    body: SendTestReading,
    status: 202,
  }),
};
