import { z } from 'zod';
import { Id, IdParams, Instant } from '../common/values.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';

/** The allow-list. Whoever could send a gateway free text could also reflash it. */
export const SendCommand = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('switch'), sensorId: Id, on: z.boolean() }),
  z.strictObject({ type: z.literal('status'), gatewayId: Id }).describe('Tasmota: report everything now'),
  z.strictObject({ type: z.literal('restart'), gatewayId: Id }).describe('Tasmota or Zigbee2MQTT'),
]);
export type SendCommand = z.infer<typeof SendCommand>;

export const CommandType = z.enum(['switch', 'status', 'restart']);
export type CommandType = z.infer<typeof CommandType>;

export const CommandState = z
  .enum(['pending', 'confirmed', 'timed_out'])
  .describe("Only the device's own report confirms a command");
export type CommandState = z.infer<typeof CommandState>;

export const GatewayCommand = z
  .object({
    id: Id,
    type: CommandType,
    gatewayId: Id,
    gatewayName: z.string(),
    sensorId: Id.nullable(),
    sensorName: z.string().nullable(),
    on: z.boolean().nullable(),
    state: CommandState,
    sentAt: Instant,
    settledAt: Instant.nullable(),
  })
  .meta({ id: 'GatewayCommand' });
export type GatewayCommand = z.infer<typeof GatewayCommand>;

export const CommandQuery = PageQuery.extend({ gatewayId: Id.optional(), sensorId: Id.optional() });
export type CommandQuery = z.infer<typeof CommandQuery>;

const reading = { service: 'devices', method: 'GET', access: 'gateways:read' } as const;

export const commandRoutes = {
  sendCommand: defineRoute({
    service: 'devices',
    method: 'POST',
    path: '/api/v1/commands',
    summary: 'Send a command to a gateway that is online. It is never queued or repeated',
    access: 'commands:send',
    body: SendCommand,
    status: 201,
    response: GatewayCommand,
  }),
  listCommands: defineRoute({
    ...reading,
    path: '/api/v1/commands',
    summary: 'List commands, newest first',
    query: CommandQuery,
    response: pageOf(GatewayCommand),
  }),
  getCommand: defineRoute({
    ...reading,
    path: '/api/v1/commands/{id}',
    summary: 'Read a command',
    params: IdParams,
    response: GatewayCommand,
  }),
};
