import { z } from 'zod';
import { Condition } from '../alerts/rules.ts';
import { Severity } from '../alerts/severity.ts';
import { Id, Instant, Language } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';
import { AddressChannel } from './channels.ts';

export const AlarmNotice = z.object({
  alarmId: Id,
  companyId: Id,
  siteId: Id.nullable(),
  ruleId: Id,
  ruleName: z.string(),
  severity: Severity,
  gatewayId: Id,
  gatewayName: z.string(),
  sensorId: Id,
  sensorName: z.string(),
  kind: z.string(),
  condition: Condition.loose(),
  value: z.number(),
  firedAt: Instant,
  test: z.boolean(),
});
export type AlarmNotice = z.infer<typeof AlarmNotice>;

/** Whom a rule itself names. */
export const RuleRecipient = z.object({
  type: z.literal('email'),
  to: z.string(),
  language: Language.optional(),
});
export type RuleRecipient = z.infer<typeof RuleRecipient>;

export const AnnounceAlarm = defineCommand({
  type: 'notifications.announce-alarm',
  summary: "Tell an alarm to its rule's recipients, and to those of every scenario that takes it.",
  data: z.object({ alarm: AlarmNotice, recipients: z.array(RuleRecipient) }),
});

export const AlarmEnd = z.object({ at: Instant, value: z.number() });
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

export const notificationsCommands = [AnnounceAlarm, AnnounceResolution, DescribeUser, SendAccountMessage];
