import { z } from 'zod';
import { Alarm, AlarmNote } from '../alerts/alarms.ts';
import { defineRoute } from '../http/route.ts';

const LinkToken = z.strictObject({
  token: z.string().max(255).describe('From the link in an e-mail or a push message'),
});

export const LinkedAlarm = Alarm.extend({
  reader: z.string().describe('Whom the link was sent to, and in whose name it acts'),
});
export type LinkedAlarm = z.infer<typeof LinkedAlarm>;

const byToken = {
  service: 'notifications',
  method: 'POST',
  access: 'public',
  response: LinkedAlarm,
} as const;

export const alarmLinkRoutes = {
  previewAlarmLink: defineRoute({
    ...byToken,
    path: '/api/v1/alarm-links/preview',
    summary: 'Read the alarm that a link is about; this changes nothing',
    body: LinkToken,
  }),
  acknowledgeByLink: defineRoute({
    ...byToken,
    path: '/api/v1/alarm-links/acknowledgement',
    summary: 'Acknowledge the alarm that a link is about, without signing in',
    body: LinkToken.extend(AlarmNote.shape),
  }),
};
