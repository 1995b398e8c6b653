import { z } from 'zod';
import { Id, Instant } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';

export const Contact = z.object({
  gatewayId: Id,
  online: z.boolean(),
  at: Instant,
  arrivalMicros: z.int().describe('`at` in Unix microseconds, which orders contacts within a millisecond'),
});
export type Contact = z.infer<typeof Contact>;

export const RecordContacts = defineCommand({
  type: 'devices.record-contacts',
  summary: 'The latest that telemetry heard from some gateways.',
  data: z.object({ contacts: z.array(Contact) }),
});

export const SightedSensor = z.object({
  id: Id,
  key: z.string(),
  name: z.string(),
  kinds: z.array(z.string()),
});
export type SightedSensor = z.infer<typeof SightedSensor>;

export const RecordSensors = defineCommand({
  type: 'devices.record-sensors',
  summary: "A gateway's sensors that sent a kind of reading for the first time.",
  data: z.object({ gatewayId: Id, companyId: Id, sensors: z.array(SightedSensor) }),
});

export const devicesCommands = [RecordContacts, RecordSensors];
