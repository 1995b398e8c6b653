import { z } from 'zod';
import { CommandEnvelope } from '../messaging/command.ts';
import { DeadLetter } from '../messaging/dead-letter.ts';
import { PublishedEvent, schemaVersionOf } from '../messaging/event.ts';
import { COMMANDS, EVENTS } from '../messaging/registry.ts';
import { subjects } from '../messaging/subjects.ts';
import { ClientMessage, LiveReadings, REALTIME_PATH, ServerMessage } from '../realtime/protocol.ts';
import { ReadingBatch } from '../telemetry/reading-batch.ts';
import { Components } from './json-schema.ts';

interface Channel {
  id: string;
  /** With parameters in braces. */
  address: string;
  summary: string;
  /** Seen from Valvur. */
  action: 'send' | 'receive';
  payload: z.ZodType;
}

function channels(): Channel[] {
  const events = EVENTS.map((event): Channel => ({
    id: event.type,
    address: subjects.event(event.type, '{companyId}'),
    summary: event.summary,
    action: 'send',
    payload: PublishedEvent.extend({
      type: z.literal(event.type),
      schemaVersion: z.int().min(1).max(schemaVersionOf(event)),
      data: event.data,
    }),
  }));
  const commands = COMMANDS.map((command): Channel => ({
    id: command.type,
    address: subjects.command(command.type),
    summary: command.summary,
    action: 'receive',
    payload: CommandEnvelope.extend({ type: z.literal(command.type), data: command.data }),
  }));
  return [
    {
      id: 'tasmota.sensor',
      address: 'tele/{code}/SENSOR',
      summary: "A Tasmota gateway's readings, over MQTT 3.1.1.",
      action: 'receive',
      payload: z.record(z.string(), z.unknown()),
    },
    {
      id: 'telemetry.reading-batch',
      address: 'batch.{partition}',
      summary: 'Stored readings, presence and ticks, in the order that they arrived.',
      action: 'send',
      payload: ReadingBatch,
    },
    {
      id: 'telemetry.live-readings',
      address: subjects.liveReadings('{companyId}', '{siteId}', '{gatewayId}'),
      summary: "A gateway's newest values. Not stored.",
      action: 'send',
      payload: LiveReadings,
    },
    {
      id: 'realtime.from-browser',
      address: REALTIME_PATH,
      summary: 'What a client says on the websocket.',
      action: 'receive',
      payload: ClientMessage,
    },
    {
      id: 'realtime.to-browser',
      address: REALTIME_PATH,
      summary: 'What edge says on the websocket.',
      action: 'send',
      payload: ServerMessage,
    },
    {
      id: 'dead-letter',
      address: 'dead.{service}',
      summary: 'A message that a service gave up on.',
      action: 'send',
      payload: DeadLetter,
    },
    ...events,
    ...commands,
  ];
}

export function asyncApiDocument(): Record<string, unknown> {
  const components = new Components();
  const all = channels();
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Valvur messages',
      version: '1',
      description: 'Events, commands and readings on NATS, and the websocket. Messages may gain fields.',
    },
    defaultContentType: 'application/json',
    channels: Object.fromEntries(all.map((channel) => [channel.id, describe(channel, components)])),
    operations: Object.fromEntries(
      all.map(({ id, action }) => [`${action}.${id}`, { action, channel: { $ref: `#/channels/${id}` } }]),
    ),
    components: { schemas: components.schemas },
  };
}

function describe({ id, address, summary, payload }: Channel, components: Components): unknown {
  const parameters = [...address.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, {}]);
  return {
    address,
    summary,
    ...(parameters.length > 0 && { parameters: Object.fromEntries(parameters) as unknown }),
    messages: { [id]: { payload: components.convert(payload, 'output') } },
  };
}
