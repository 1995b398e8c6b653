import { HttpUrl, StatefulConfig } from '@valvur/kit';
import { z } from 'zod';

export const NotificationsConfig = StatefulConfig.extend({
  SMTP_URL: z
    .url({ protocol: /^smtps?$/ })
    .optional()
    .describe('Unset, every e-mail is recorded as failed'),
  SMS_INBOX_URL: HttpUrl.optional().describe(
    'The local inbox, which catches SMS. Unset, each is recorded as failed',
  ),
  MAIL_FROM: z.string().default('Valvur <valvur@localhost>'),
});
export type NotificationsConfig = z.infer<typeof NotificationsConfig>;
