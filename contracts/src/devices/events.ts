import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineEvent } from '../messaging/event.ts';
import { CommandType } from './gateway-commands.ts';
import { GatewayDetails } from './gateways.ts';
import { SensorCategory, SensorDetails, SensorSource } from './sensors.ts';

const Nothing = z.object({});

/** Its description is free text that may name people, so it is in no event. */
const RecordedDetails = z.object(GatewayDetails.omit({ description: true }).shape);

export const GatewayRegistered = defineEvent({
  type: 'devices.gateway.registered',
  summary: 'A gateway was registered. Its secret and its description are not in the event.',
  data: RecordedDetails.extend({ code: z.string() }),
});

export const GatewayChanged = defineEvent({
  type: 'devices.gateway.changed',
  summary: 'A gateway was edited. Only what changed is given.',
  data: RecordedDetails.extend({ descriptionChanged: z.literal(true) }).partial(),
});

export const GatewayDeactivated = defineEvent({
  type: 'devices.gateway.deactivated',
  summary: 'A gateway may not connect until it is activated.',
  data: Nothing,
});

export const GatewayActivated = defineEvent({
  type: 'devices.gateway.activated',
  summary: 'A gateway that was inactive or retired may connect again.',
  data: Nothing,
});

export const GatewaySecretRotated = defineEvent({
  type: 'devices.gateway.secret-rotated',
  summary: 'A gateway got a new secret.',
  data: Nothing,
});

export const GatewayReplaced = defineEvent({
  type: 'devices.gateway.replaced',
  summary: "A new unit took over a gateway's place, with a new secret.",
  data: Nothing,
});

export const GatewayRetired = defineEvent({
  type: 'devices.gateway.retired',
  summary: 'A gateway was taken out of service. Its history stays.',
  data: Nothing,
});

export const GatewayDeleted = defineEvent({
  type: 'devices.gateway.deleted',
  summary: 'The tombstone of a gateway: every service erases what it holds of it.',
  data: Nothing,
});

export const GatewayCameOnline = defineEvent({
  type: 'devices.gateway.came-online',
  summary: 'A gateway connected, or was heard from again.',
  data: z.object({ at: Instant }),
});

export const GatewayStoppedReporting = defineEvent({
  type: 'devices.gateway.stopped-reporting',
  summary: 'A gateway is connected, and has been silent for too long.',
  data: z.object({ at: Instant }),
});

export const GatewayWentOffline = defineEvent({
  type: 'devices.gateway.went-offline',
  summary: 'A gateway left its last will, disconnected, or fell silent.',
  data: z.object({ at: Instant }),
});

export const SensorDiscovered = defineEvent({
  type: 'devices.sensor.discovered',
  summary: 'A gateway reported a sensor for the first time.',
  data: z.object({
    gatewayId: Id,
    key: z.string(),
    name: z.string(),
    source: SensorSource,
    switchProperty: z.string().optional(),
    category: SensorCategory.nullable(),
    kinds: z.array(z.string()),
  }),
});

export const SensorKindsAdded = defineEvent({
  type: 'devices.sensor.kinds-added',
  summary: 'A known sensor has new kinds of reading.',
  data: z.object({
    kinds: z.array(z.string()),
    switchProperty: z.string().optional(),
    category: SensorCategory.nullable(),
  }),
});

export const SensorChanged = defineEvent({
  type: 'devices.sensor.changed',
  summary: 'A sensor was edited. Only what changed is given.',
  data: z
    .object(SensorDetails.shape)
    .extend({ categoryChosen: z.boolean().describe('False if its readings decide the category') })
    .partial(),
});

export const SensorRekeyed = defineEvent({
  type: 'devices.sensor.rekeyed',
  summary: "A sensor's gateway calls it something else now.",
  data: z.object({ key: z.string() }),
});

export const SensorReplaced = defineEvent({
  type: 'devices.sensor.replaced',
  summary: 'A sensor goes on under the key of another, whose readings and rules become its own.',
  data: z.object({
    mergedId: Id,
    key: z.string(),
    source: SensorSource,
    switchProperty: z.string().optional(),
  }),
});

export const SensorMerged = defineEvent({
  type: 'devices.sensor.merged',
  summary: 'A sensor replaced another, and no longer exists by itself.',
  data: z.object({ intoId: Id }),
});

export const CommandSent = defineEvent({
  type: 'devices.command.sent',
  summary: 'A command was sent to a gateway.',
  data: z.object({
    type: CommandType,
    name: z.string().describe('Of the sensor, or else of the gateway'),
    gatewayId: Id,
    sensorId: Id.nullable(),
    on: z.boolean().nullable(),
  }),
});

export const CommandConfirmed = defineEvent({
  type: 'devices.command.confirmed',
  summary: "The device's own report showed that it obeyed.",
  data: Nothing,
});

export const CommandTimedOut = defineEvent({
  type: 'devices.command.timed-out',
  summary: 'No report confirmed a command in time. The device may still have obeyed.',
  data: Nothing,
});

export const presenceEvents = [GatewayCameOnline, GatewayStoppedReporting, GatewayWentOffline];

export const gatewayEvents = [
  GatewayRegistered,
  GatewayChanged,
  GatewayDeactivated,
  GatewayActivated,
  GatewaySecretRotated,
  GatewayReplaced,
  GatewayRetired,
  GatewayDeleted,
  ...presenceEvents,
];

export const sensorEvents = [
  SensorDiscovered,
  SensorKindsAdded,
  SensorChanged,
  SensorRekeyed,
  SensorReplaced,
  SensorMerged,
];

export const commandEvents = [CommandSent, CommandConfirmed, CommandTimedOut];

export const devicesEvents = [...gatewayEvents, ...sensorEvents, ...commandEvents];
