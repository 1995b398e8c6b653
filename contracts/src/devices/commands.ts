import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';
import { Dialect, GatewayFacts } from './gateway-facts.ts';
import { SensorSource } from './sensors.ts';

const Micros = z.int().describe('An arrival time in Unix microseconds');

export const GatewayContact = z.object({
  gatewayId: Id,
  online: z.boolean().describe('False after a last will or a disconnection'),
  atMicros: Micros,
  messageMicros: Micros.optional().describe('Its last message, as opposed to a connection or a will'),
  greetedMicros: Micros.optional().describe('When it announced itself, as it does on connecting'),
  dialect: Dialect.optional(),
  facts: GatewayFacts.partial().optional(),
  startedMicros: Micros.optional().describe('When it booted'),
  throttled: z.enum(['briefly', 'persistently']).optional(),
});
export type GatewayContact = z.infer<typeof GatewayContact>;

export const SensorContact = z.object({
  sensorId: Id,
  gatewayId: Id,
  atMicros: Micros,
  batteryPercent: z.number().optional(),
  linkQuality: z.number().optional(),
});
export type SensorContact = z.infer<typeof SensorContact>;

export const RecordContacts = defineCommand({
  type: 'devices.record-contacts',
  summary: 'The latest that telemetry heard from some gateways and sensors.',
  data: z.object({
    gateways: z.array(GatewayContact),
    sensors: z.array(SensorContact),
    complete: z
      .object({ partition: z.int(), untilMicros: Micros })
      .optional()
      .describe('All that arrived in the partition until then has been told, so silence can be judged'),
  }),
});

export const SightedSensor = z.object({
  id: Id,
  key: z.string(),
  name: z.string(),
  source: SensorSource,
  switchProperty: z.string().optional().describe("Zigbee2MQTT's name for its on/off state"),
  kinds: z.array(z.string()),
});
export type SightedSensor = z.infer<typeof SightedSensor>;

export const RecordSensors = defineCommand({
  type: 'devices.record-sensors',
  summary: "A gateway's sensors that sent a kind of reading for the first time.",
  data: z.object({ gatewayId: Id, companyId: Id, sensors: z.array(SightedSensor) }),
});

export const FollowRename = defineCommand({
  type: 'devices.follow-rename',
  summary: 'A device was renamed in Zigbee2MQTT.',
  data: z.object({
    gatewayId: Id,
    companyId: Id,
    sensorId: Id,
    key: z.string().describe('The new one'),
    twinId: Id.optional().describe('The sensor that appeared under the new key before the rename was known'),
  }),
});

export const LocateSite = defineCommand({
  type: 'devices.locate-site',
  summary: "Where a site is, for its weather. It may be somebody's home, so this is no event.",
  data: z.object({
    siteId: Id,
    companyId: Id,
    coordinates: z.object({ latitude: z.number(), longitude: z.number() }).nullable(),
    at: z.string().describe('When it was said; the newest counts'),
  }),
});

export const SwitchForAlarm = defineCommand({
  type: 'devices.switch-for-alarm',
  summary: "Switch a relay or plug, as a rule's action.",
  data: z.object({
    commandId: Id,
    companyId: Id,
    sensorId: Id,
    on: z.boolean(),
    notAfter: Instant.describe('A relay must not move long after it was meant to'),
  }),
});

export const devicesCommands = [SwitchForAlarm, RecordContacts, RecordSensors, FollowRename, LocateSite];
