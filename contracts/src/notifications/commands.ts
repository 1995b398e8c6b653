import { z } from 'zod';
import { Condition } from '../alerts/rules.ts';
import { Id, Instant, Language } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';
import { Channel } from './deliveries.ts';

export const AlarmNotice = z.object({
  alarmId: Id,
  companyId: Id,
  siteId: Id.nullable(),
  ruleName: z.string(),
  gatewayId: Id,
  gatewayName: z.string(),
  sensorName: z.string(),
  kind: z.string(),
  condition: Condition.loose(),
  value: z.number(),
  firedAt: Instant,
  test: z.boolean(),
  recipients: z.array(z.object({ channel: z.literal('email'), to: z.string(), language: Language })),
});
export type AlarmNotice = z.infer<typeof AlarmNotice>;

export const AnnounceAlarm = defineCommand({
  type: 'notifications.announce-alarm',
  summary: 'Tell these recipients of an alarm.',
  data: AlarmNotice,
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
  channel: Channel,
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

export const notificationsCommands = [AnnounceAlarm, SendAccountMessage];
