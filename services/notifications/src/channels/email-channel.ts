import { Inject, Injectable } from '@nestjs/common';
import { CONFIG } from '@valvur/kit';
import { createTransport, type Transporter } from 'nodemailer';
import { z } from 'zod';
import type { NotificationsConfig } from '../config.ts';
import type { OutgoingMessage, SendResult } from './channel.ts';

/** nodemailer would wait for minutes. Together these stay under the courier's claim on a message. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

const SmtpFailure = z
  .object({
    code: z.string().optional(),
    command: z.string().optional(),
    responseCode: z.number().optional(),
  })
  .catch({});

@Injectable()
export class EmailChannel {
  private readonly transporter: Transporter | undefined;

  constructor(@Inject(CONFIG) private readonly config: NotificationsConfig) {
    this.transporter = config.SMTP_URL ? createTransport({ url: config.SMTP_URL, ...TIMEOUTS }) : undefined;
  }

  async send({ id, address, content }: OutgoingMessage): Promise<SendResult> {
    if (!this.transporter) {
      return { outcome: 'failed', reason: 'channel_not_configured', cause: 'SMTP_URL is not set' };
    }
    try {
      await this.transporter.sendMail({
        from: this.config.MAIL_FROM,
        to: { name: '', address },
        messageId: `<${id}@${new URL(this.config.PUBLIC_URL).hostname}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
        ...content,
      });
      return { outcome: 'accepted' };
    } catch (error) {
      // Only the codes: a server's reply quotes the address.
      const { code, command, responseCode = 0 } = SmtpFailure.parse(error);
      const cause = `${code ?? 'unknown error'} ${responseCode || ''}`.trim();
      // A refused greeting, sign-in or sender is our fault, and the message should go once that is mended.
      const isFinal = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
      return isFinal ? { outcome: 'failed', reason: 'refused', cause } : { outcome: 'try-again', cause };
    }
  }
}
