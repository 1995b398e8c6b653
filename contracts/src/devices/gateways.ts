import { z } from 'zod';
import { Id, IdParams, Instant, isPrintable, Name } from '../common/values.ts';
import { Flag, Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { DIALECTS, GatewayFacts } from './gateway-facts.ts';
import { ExpectedInterval } from './intervals.ts';

export const GatewayType = z.enum([...DIALECTS, 'other']);
export type GatewayType = z.infer<typeof GatewayType>;

/** Zigbee2MQTT speaks only when one of its devices does. */
export const DEFAULT_GATEWAY_INTERVALS: Record<GatewayType, number> = {
  tasmota: 300,
  zigbee2mqtt: 3600,
  senml: 900,
  other: 900,
};

export const ConnectionType = z.enum(['ethernet', 'poe', 'wifi', 'gsm', 'bluetooth']);
export type ConnectionType = z.infer<typeof ConnectionType>;

export const GatewayStatus = z
  .enum(['active', 'inactive', 'retired'])
  .describe('Only an active one may connect. A retired one has no secret, and keeps its history');
export type GatewayStatus = z.infer<typeof GatewayStatus>;

export const Presence = z
  .enum(['waiting', 'online', 'not_reporting', 'offline'])
  .describe('`waiting` has never connected; `not_reporting` is connected, and silent for too long');
export type Presence = z.infer<typeof Presence>;

export const MAX_DESCRIPTION_LENGTH = 500;

const Description = z
  .string()
  .trim()
  .max(MAX_DESCRIPTION_LENGTH)
  .refine((text) => isPrintable(text.replaceAll(/\r?\n/g, '')), 'Must be printable text');

/** What users decide about a gateway. */
export const GatewayDetails = z.strictObject({
  name: Name.describe('Shown on the dashboard'),
  description: Description,
  siteId: Id.nullable(),
  type: GatewayType.nullable().describe('Null leaves it to what the gateway sends'),
  connectionType: ConnectionType.nullable(),
  expectedIntervalSeconds: ExpectedInterval.nullable().describe("Null is its type's default"),
});
export type GatewayDetails = z.infer<typeof GatewayDetails>;

export const RegisterGateway = GatewayDetails.partial().required({ name: true });
export type RegisterGateway = z.infer<typeof RegisterGateway>;

export const ChangeGateway = GatewayDetails.extend({ status: GatewayStatus.exclude(['retired']) }).partial();
export type ChangeGateway = z.infer<typeof ChangeGateway>;

export const ConnectionProblem = z
  .enum(['wrong_credentials', 'wrong_client_id', 'not_active', 'flooding', 'bad_topic'])
  .describe('`bad_topic`: the broker hung up on a protocol fault, nearly always a space in a topic');
export type ConnectionProblem = z.infer<typeof ConnectionProblem>;

const factsOrNull = Object.fromEntries(
  Object.entries(GatewayFacts.shape).map(([name, schema]) => [name, schema.nullable()]),
) as { [Fact in keyof GatewayFacts]: z.ZodNullable<(typeof GatewayFacts.shape)[Fact]> };

export const Gateway = z
  .object({
    id: Id,
    name: z.string(),
    code: z.string().describe('Its user name, and the second level of its topics'),
    description: z.string(),
    siteId: Id.nullable(),
    siteName: z.string().nullable(),
    type: GatewayType.nullable().describe('As chosen, or else as heard; null until either'),
    connectionType: ConnectionType.nullable(),
    status: GatewayStatus,
    presence: Presence,
    online: z.boolean().describe('Whether `presence` is `online` or `not_reporting`'),
    expectedIntervalSeconds: z.int(),
    hasOwnInterval: z.boolean().describe("False while the interval is its type's default"),
    lastSeenAt: Instant.nullable().describe('Its last message; up to ten seconds behind'),
    throttled: z.boolean().describe('Whether it went over its message rate in the last hour'),
    refusedUntil: Instant.nullable().describe('Set while it is turned away for flooding'),
    lastProblem: z
      .object({ reason: ConnectionProblem, at: Instant })
      .nullable()
      .describe('Why it was last turned away or cut off; it may have connected since'),
    sensorCount: z.int(),
    createdAt: Instant,
    ...factsOrNull,
    startedAt: Instant.nullable().describe('When it booted, by its last `uptimeSeconds`'),
  })
  .meta({ id: 'Gateway' });
export type Gateway = z.infer<typeof Gateway>;

export const MqttCredentials = z.object({
  host: z.string(),
  port: z.int(),
  tls: z.boolean(),
  clientId: z.string().describe('The only client id that these credentials admit'),
  username: z.string(),
  password: z.string().describe('Shown once; the same for MQTT, NATS and HTTP'),
});
export type MqttCredentials = z.infer<typeof MqttCredentials>;

export const RegisteredGateway = Gateway.extend({
  mqtt: MqttCredentials,
  nats: z.object({
    url: z.string(),
    subjectPrefix: z.string().describe('Followed by a topic without its code, such as `.tele.SENSOR`'),
    inboxPrefix: z.string().describe('The only inbox in which it is answered'),
  }),
  senmlUrl: z.string(),
  setup: z.object({
    tasmota: z.string().describe("A line to paste into Tasmota's console"),
    zigbee2mqtt: z.string().describe("The `mqtt` block of Zigbee2MQTT's configuration.yaml"),
    mqtt: z.string().describe('A shell command that sends a sample reading'),
    nats: z.string().describe('The same, with the `nats` command'),
    http: z.string().describe('The same, with curl'),
  }),
}).meta({ id: 'RegisteredGateway' });
export type RegisteredGateway = z.infer<typeof RegisteredGateway>;

export const GatewayQuery = PageQuery.extend({
  siteId: Id.optional(),
  search: Search,
  state: z.enum(['online', 'offline']).optional().describe('By the field `online`'),
  presence: Presence.optional(),
  status: GatewayStatus.optional().describe('Without it, all but the retired'),
  type: GatewayType.optional(),
  needsAttention: Flag.optional().describe('Active, and offline, not reporting or throttled'),
  sort: sortBy(['name', 'createdAt', 'sensorCount'], '-createdAt'),
});
export type GatewayQuery = z.infer<typeof GatewayQuery>;

const reading = { service: 'devices', method: 'GET', access: 'gateways:read' } as const;
const changingOne = { service: 'devices', access: 'gateways:write', params: IdParams } as const;

export const gatewayRoutes = {
  registerGateway: defineRoute({
    service: 'devices',
    method: 'POST',
    path: '/api/v1/gateways',
    summary: 'Register a gateway and get its credentials',
    access: 'gateways:write',
    body: RegisterGateway,
    status: 201,
    response: RegisteredGateway,
  }),
  listGateways: defineRoute({
    ...reading,
    path: '/api/v1/gateways',
    summary: 'List gateways',
    query: GatewayQuery,
    response: pageOf(Gateway),
  }),
  getGateway: defineRoute({
    ...reading,
    path: '/api/v1/gateways/{id}',
    summary: 'Read a gateway',
    params: IdParams,
    response: Gateway,
  }),
  changeGateway: defineRoute({
    ...changingOne,
    method: 'PATCH',
    path: '/api/v1/gateways/{id}',
    summary: 'Change the given fields; deactivating drops its connection',
    body: ChangeGateway,
    response: Gateway,
  }),
  rotateGatewaySecret: defineRoute({
    ...changingOne,
    method: 'POST',
    path: '/api/v1/gateways/{id}/secret',
    summary: 'Give it a new secret, and drop its connection',
    status: 201,
    response: RegisteredGateway,
  }),
  replaceGateway: defineRoute({
    ...changingOne,
    method: 'POST',
    path: '/api/v1/gateways/{id}/replacement',
    summary:
      'Get credentials for a new unit that takes over its sensors, history and rules; ends a retirement',
    status: 201,
    response: RegisteredGateway,
  }),
  retireGateway: defineRoute({
    ...changingOne,
    method: 'POST',
    path: '/api/v1/gateways/{id}/retirement',
    summary: 'Take it out of service and keep its history',
    response: Gateway,
  }),
  deleteGateway: defineRoute({
    ...changingOne,
    method: 'DELETE',
    path: '/api/v1/gateways/{id}',
    summary: 'Delete it for good, with its sensors, readings, rules and alarms',
    status: 204,
  }),
};
