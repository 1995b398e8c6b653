import { z } from 'zod';
import { Condition } from '../alerts/rules.ts';
import { Id, Instant, Language } from '../common/values.ts';
import { defineCommand } from '../messaging/command.ts';

export const AlarmNotice = z.object({
  alarmId: Id,
  companyId: Id,
  ruleName: z.string(),
  gatewayId: Id,
  gatewayName: z.string(),
  sensorName: z.string(),
  kind: z.string(),
  condition: Condition.loose(),
  value: z.number(),
  firedAt: Instant,
  recipients: z.array(z.object({ channel: z.literal('email'), to: z.string(), language: Language })),
});
export type AlarmNotice = z.infer<typeof AlarmNotice>;

export const AnnounceAlarm = defineCommand({
  type: 'notifications.announce-alarm',
  summary: 'Tell these recipients of an alarm.',
  data: AlarmNotice,
});

export const notificationsCommands = [AnnounceAlarm];
