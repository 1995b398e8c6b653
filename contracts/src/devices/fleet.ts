import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineRoute } from '../http/route.ts';
import { MqttCredentials } from './gateways.ts';

export const SiteFilter = z.object({ siteId: Id.optional() });
export type SiteFilter = z.infer<typeof SiteFilter>;

export const FleetSummary = z.object({
  gateways: z
    .object({
      total: z.int(),
      online: z.int(),
      notReporting: z.int(),
      offline: z.int(),
      waiting: z.int(),
      inactive: z.int(),
      needAttention: z.int(),
    })
    .describe('Without the retired. The five states add up to `total`'),
  sensors: z
    .object({ total: z.int(), needAttention: z.int() })
    .describe('Without the hidden, and those of retired gateways'),
  lastSeenAt: Instant.nullable().describe('The newest message of any of them'),
});
export type FleetSummary = z.infer<typeof FleetSummary>;

export const GatewayEndpoints = z.object({
  mqtt: MqttCredentials.pick({ host: true, port: true, tls: true }),
  natsUrl: z.string(),
  senmlUrl: z.string(),
  loopback: z.boolean().describe('Whether only programs on the same machine can reach the MQTT address'),
});
export type GatewayEndpoints = z.infer<typeof GatewayEndpoints>;

const reading = { service: 'devices', method: 'GET', access: 'gateways:read' } as const;

export const fleetRoutes = {
  getFleetSummary: defineRoute({
    ...reading,
    path: '/api/v1/fleet/summary',
    summary: 'Count gateways and sensors by state',
    query: SiteFilter,
    response: FleetSummary,
  }),
  getGatewayEndpoints: defineRoute({
    ...reading,
    path: '/api/v1/fleet/endpoints',
    summary: 'Read the addresses at which gateways connect',
    response: GatewayEndpoints,
  }),
};
