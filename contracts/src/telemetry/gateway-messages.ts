import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { MAX_MESSAGE_BYTES } from '../devices/admission.ts';
import { Flag } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

/** The reasons for which nothing in a message can be used. */
export const WHOLE_MESSAGE_REASONS = [
  'rate_limited',
  'too_large',
  'bad_topic',
  'not_json',
  'not_an_object',
  'not_a_pack',
  'must_understand',
  'too_deep',
  'too_many_readings',
] as const;

export const RejectionReason = z.enum([
  ...WHOLE_MESSAGE_REASONS,
  // Of one value
  'too_many_series',
  'too_many_sensors',
  'bad_name',
  'no_value',
  'not_a_number',
  'not_a_state',
  'out_of_range',
  'conflicting_values',
  'power_up_value',
  'in_the_future',
  'too_old',
]);
export type RejectionReason = z.infer<typeof RejectionReason>;

export const Rejection = z
  .object({ reason: RejectionReason, count: z.int(), lastAt: Instant })
  .meta({ id: 'Rejection' });
export type Rejection = z.infer<typeof Rejection>;

/** One thing in a message that could not be used. */
export const Fault = z.object({
  reason: RejectionReason,
  sensor: z.string().optional().describe('Its key'),
  kind: z.string().optional(),
});
export type Fault = z.infer<typeof Fault>;

export const GatewayMessage = z
  .object({
    id: z.string(),
    gatewayId: Id,
    gatewayName: z.string(),
    at: Instant,
    type: z.enum(['message', 'test', 'connected', 'disconnected']),
    topic: z.string().describe('Empty unless it is a `message`'),
    excerpt: z.string().describe('The first 500 characters of its body'),
    bytes: z.int(),
    readings: z.int().describe('How many it gave'),
    faults: z.array(Fault).describe('The first 20'),
  })
  .meta({ id: 'GatewayMessage' });
export type GatewayMessage = z.infer<typeof GatewayMessage>;

export const GatewayMessageQuery = PageQuery.extend({
  gatewayId: Id.optional(),
  siteId: Id.optional(),
  faulty: Flag.optional(),
});
export type GatewayMessageQuery = z.infer<typeof GatewayMessageQuery>;

export const SENML_MEDIA_TYPE = 'application/senml+json';

const reading = { service: 'telemetry', method: 'GET', access: 'readings:read' } as const;

export const gatewayMessageRoutes = {
  ingestSenml: defineRoute({
    service: 'telemetry',
    method: 'POST',
    path: '/api/v1/ingest/senml',
    summary:
      "Send a SenML pack, with a gateway's user name and password as Basic auth; 202 once it is queued",
    access: 'gateway',
    // More is let in than a message may have, so that telemetry counts the refusal for the gateway.
    upload: { maxBytes: 1024 * 1024, statedBytes: MAX_MESSAGE_BYTES, mediaType: SENML_MEDIA_TYPE },
    status: 202,
  }),
  listGatewayMessages: defineRoute({
    ...reading,
    path: '/api/v1/gateway-messages',
    summary: "List recent messages, newest first. A busy gateway's are sampled",
    query: GatewayMessageQuery,
    response: pageOf(GatewayMessage),
  }),
  listRejections: defineRoute({
    ...reading,
    path: '/api/v1/rejections',
    summary: "Count a gateway's messages and values that could not be used, by reason",
    query: z.object({ gatewayId: Id }),
    response: pageOf(Rejection),
  }),
};
