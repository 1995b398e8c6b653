import { z } from 'zod';
import { Id, IdParams, Instant, Name } from '../common/values.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

export const RegisterGateway = z.strictObject({
  name: Name.describe('Shown on the dashboard'),
  siteId: Id.nullish(),
});
export type RegisterGateway = z.infer<typeof RegisterGateway>;

export const Gateway = z
  .object({
    id: Id,
    name: z.string(),
    code: z.string().describe('Its MQTT user name, and the second level of its topics'),
    siteId: Id.nullable(),
    siteName: z.string().nullable(),
    online: z.boolean(),
    lastSeenAt: Instant.nullable().describe('Null until it first reports; up to ten seconds behind'),
    sensorCount: z.int(),
    createdAt: Instant,
  })
  .meta({ id: 'Gateway' });
export type Gateway = z.infer<typeof Gateway>;

export const MqttCredentials = z.object({
  host: z.string(),
  port: z.int(),
  clientId: z.string().describe('The only client id that these credentials admit'),
  username: z.string(),
  password: z.string().describe('Shown once'),
});
export type MqttCredentials = z.infer<typeof MqttCredentials>;

export const RegisteredGateway = Gateway.extend({
  mqtt: MqttCredentials,
  setup: z.object({
    tasmota: z.string().describe("A line to paste into Tasmota's console"),
    zigbee2mqtt: z.string().describe("The `mqtt` block of Zigbee2MQTT's configuration.yaml"),
  }),
}).meta({ id: 'RegisteredGateway' });
export type RegisteredGateway = z.infer<typeof RegisteredGateway>;

export const GatewayQuery = PageQuery.extend({
  siteId: Id.optional(),
  search: Search,
  state: z.enum(['online', 'offline']).optional(),
  sort: sortBy(['name', 'createdAt', 'sensorCount'], '-createdAt'),
});
export type GatewayQuery = z.infer<typeof GatewayQuery>;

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
    service: 'devices',
    method: 'GET',
    path: '/api/v1/gateways',
    summary: 'List gateways',
    access: 'gateways:read',
    query: GatewayQuery,
    response: pageOf(Gateway),
  }),
  getGateway: defineRoute({
    service: 'devices',
    method: 'GET',
    path: '/api/v1/gateways/{id}',
    summary: 'Read a gateway',
    access: 'gateways:read',
    params: IdParams,
    response: Gateway,
  }),
};
