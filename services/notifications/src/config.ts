import { flag, HttpUrl, limit, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

const PROVIDER_SETTINGS = [
  ['NETGSM_USERNAME', 'NETGSM_PASSWORD', 'NETGSM_SENDER'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
] as const;

export const NotificationsConfig = StatefulConfig.extend({
  SMTP_URL: z
    .url({ protocol: /^smtps?$/ })
    .optional()
    .describe('Unset, every e-mail is recorded as failed'),
  MAIL_FROM: z.string().default('Valvur <valvur@localhost>').describe('The sender of every e-mail'),
  INBOX_URL: HttpUrl.optional().describe('The local inbox, which catches SMS that have no provider'),
  SMTP_IS_INBOX: flag(false).describe('So that the panel can say that mail reaches nobody'),

  NETGSM_URL: HttpUrl.default('https://ext-api.netgsm.com.tr').describe('For SMS to Turkish numbers'),
  NETGSM_USERNAME: z.string().optional().describe('Unset, Netgsm is not used'),
  NETGSM_PASSWORD: z.string().optional().describe('Of that API user'),
  NETGSM_SENDER: z.string().optional().describe('A sender name that is registered with Netgsm'),
  NETGSM_REPORT_KEY: z.string().min(16).optional().describe('Unset, no delivery report is taken'),

  TWILIO_URL: HttpUrl.default('https://api.twilio.com').describe('For SMS'),
  TWILIO_ACCOUNT_SID: z.string().optional().describe('Unset, Twilio is not used'),
  TWILIO_AUTH_TOKEN: z.string().optional().describe('Of that account'),
  TWILIO_FROM: z.string().optional().describe("A number, a sender name, or a messaging service's `MG…` id"),

  DEAD_MAN_URL: HttpUrl.optional().describe('Gets a GET each time that the canary has come all the way'),

  SMS_MONTHLY_CAP: limit(1_000).describe('Segments of one company; its admins can set less'),
  SEND_TIMEOUT_MS: limit(15_000).describe('How long a provider or webhook may stay silent'),
  ALLOW_PRIVATE_DESTINATIONS: flag(false).describe(
    'Lets webhooks and push use plain HTTP and private addresses',
  ),
}).superRefine((config, context) => {
  for (const names of PROVIDER_SETTINGS) {
    if (!names.some((name) => config[name])) continue;
    for (const name of names.filter((it) => !config[it])) {
      context.addIssue({ code: 'custom', path: [name], message: 'Is needed' });
    }
  }
});
export type NotificationsConfig = z.infer<typeof NotificationsConfig>;
