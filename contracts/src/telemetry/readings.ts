import { z } from 'zod';
import { Id, Instant, Name } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const KindName = Name.describe('A kind of reading, such as `Temperature`');

export const Reading = z
  .object({
    gatewayId: Id,
    sensorId: Id,
    kind: z.string(),
    value: z.number().describe("In the kind's unit; 0 or 1 for a state"),
    at: Instant.describe('When the broker received it'),
  })
  .meta({ id: 'Reading' });
export type Reading = z.infer<typeof Reading>;

export const LatestReadingsQuery = PageQuery.extend({ gatewayId: Id.optional() });
export type LatestReadingsQuery = z.infer<typeof LatestReadingsQuery>;

export const ReadingsQuery = PageQuery.extend({
  gatewayId: Id,
  sensorId: Id.optional(),
  kind: KindName.optional(),
  from: Instant.optional().describe('Inclusive'),
  to: Instant.optional().describe('Exclusive'),
  order: z.enum(['asc', 'desc']).default('asc').describe('By time'),
}).refine(({ from, to }) => !from || !to || Date.parse(from) <= Date.parse(to), {
  path: ['to'],
  message: 'Must not be before `from`',
});
export type ReadingsQuery = z.infer<typeof ReadingsQuery>;

export const RejectionReason = z.enum([
  'not_json',
  'not_an_object',
  'too_deep',
  'too_many_readings',
  'too_many_series',
  'too_many_sensors',
  'bad_name',
  'no_value',
  'not_a_number',
  'not_a_state',
  'out_of_range',
  'conflicting_values',
]);
export type RejectionReason = z.infer<typeof RejectionReason>;

export const Rejection = z
  .object({ reason: RejectionReason, count: z.int(), lastAt: Instant })
  .meta({ id: 'Rejection' });
export type Rejection = z.infer<typeof Rejection>;

export const readingRoutes = {
  listLatestReadings: defineRoute({
    service: 'telemetry',
    method: 'GET',
    path: '/api/v1/readings/latest',
    summary: 'List the newest reading of each sensor and kind',
    access: 'readings:read',
    query: LatestReadingsQuery,
    response: pageOf(Reading),
  }),
  listReadings: defineRoute({
    service: 'telemetry',
    method: 'GET',
    path: '/api/v1/readings',
    summary: "List a gateway's readings over time",
    access: 'readings:read',
    query: ReadingsQuery,
    response: pageOf(Reading),
  }),
  listRejections: defineRoute({
    service: 'telemetry',
    method: 'GET',
    path: '/api/v1/rejections',
    summary: "Count a gateway's messages and values that could not be used, by reason",
    access: 'readings:read',
    query: z.object({ gatewayId: Id }),
    response: pageOf(Rejection),
  }),
};
