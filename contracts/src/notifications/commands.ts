import { z } from 'zod';
import { Action } from '../alerts/actions.ts';
import { Alarm, EndReason } from '../alerts/alarms.ts';
import { Id, Instant, Language } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';
import { AnnounceCanary } from './canary.ts';
import { AddressChannel } from './channels.ts';
import { SendLetter } from './letters.ts';

export const AlarmNotice = Alarm.pick({
  siteId: true,
  ruleId: true,
  ruleName: true,
  severity: true,
  gatewayId: true,
  gatewayName: true,
  sensorId: true,
  sensorName: true,
  kind: true,
  condition: true,
  value: true,
  firedAt: true,
  late: true,
  test: true,
}).extend({
  alarmId: Id,
  companyId: Id,
  silentSensors: z
    .object({ count: z.int(), names: z.array(z.string()).describe('The first few') })
    .optional(),
});
export type AlarmNotice = z.infer<typeof AlarmNotice>;

export const FollowUp = z.object({
  topic: z.enum(['reminder', 'escalation']),
  id: Id.describe('Tells it from the ones before'),
  escalatedMinutes: z.number().describe('The last escalation step that has come due; 0 if none has'),
});
export type FollowUp = z.infer<typeof FollowUp>;

export const AnnounceAlarm = defineCommand({
  type: 'notifications.announce-alarm',
  summary:
    "Tell an alarm to its rule's recipients, and to those of every scenario that takes it; with `followUp`, again.",
  data: z.object({ alarm: AlarmNotice, actions: z.array(Action), followUp: FollowUp.optional() }),
});

export const WithdrawFollowUps = defineCommand({
  type: 'notifications.withdraw-follow-ups',
  summary: "Drop an acknowledged alarm's reminders and escalations that are still held back.",
  data: z.object({ alarmId: Id, companyId: Id }),
});

export const AlarmEnd = z.object({ at: Instant, value: z.number().nullable(), reason: EndReason });
export type AlarmEnd = z.infer<typeof AlarmEnd>;

export const AnnounceResolution = defineCommand({
  type: 'notifications.announce-resolution',
  summary: 'Tell everyone who was told of an alarm, or will be, that it has ended.',
  data: z.object({ alarmId: Id, companyId: Id, gatewayId: Id, end: AlarmEnd }),
});

export const DescribeUser = defineCommand({
  type: 'notifications.describe-user',
  summary: 'Say how a user is reached: their confirmed addresses, language and zone.',
  data: z.object({
    userId: Id,
    name: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    language: Language,
    timeZone: z.string().nullable(),
    atMicros: z.int().describe('The newest description counts'),
  }),
});

export const AccountMessageKind = z.enum([
  'signup',
  'account_exists',
  'magiclink',
  'recovery',
  'invite',
  'email_change',
  'phone_change',
  'reauthentication',
  'second_factor',
  'company_invitation',
  'password_changed',
]);
export type AccountMessageKind = z.infer<typeof AccountMessageKind>;

export const AccountMessage = z.object({
  kind: AccountMessageKind,
  channel: AddressChannel,
  to: z.string(),
  language: Language,
  code: z.string().optional(),
  link: z.string().optional(),
  companyName: z.string().optional(),
});
export type AccountMessage = z.infer<typeof AccountMessage>;

export const SendAccountMessage = defineCommand({
  type: 'notifications.send-account-message',
  summary: 'Send a code, a link or a notice about an account. Nothing of it is kept afterwards.',
  data: AccountMessage,
});

export const notificationsCommands = [
  AnnounceAlarm,
  WithdrawFollowUps,
  AnnounceResolution,
  DescribeUser,
  SendAccountMessage,
  SendLetter,
  AnnounceCanary,
];
