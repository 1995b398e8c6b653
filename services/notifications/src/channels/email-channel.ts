import { Inject, Injectable } from '@nestjs/common';
import { CONFIG } from '@valvur/kit';
import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { z } from 'zod';
import type { NotificationsConfig } from '../config.ts';
import { emailOf } from '../letters/email-layout.ts';
import type { MessageChannel, OutgoingMessage, SendResult } from './channel.ts';

/** As nodemailer's own, so that a header folds within its line length. */
const ENCODED_WORD_LENGTH = 52;

const SmtpFailure = z
  .object({
    code: z.string().optional(),
    command: z.string().optional(),
    responseCode: z.number().optional(),
  })
  .catch({});

@Injectable()
export class EmailChannel implements MessageChannel {
  constructor(@Inject(CONFIG) private readonly config: NotificationsConfig) {}

  async send({ id, address, letter }: OutgoingMessage): Promise<SendResult> {
    const { SMTP_URL: url, SEND_TIMEOUT_MS: timeout } = this.config;
    if (!url) return { outcome: 'failed', reason: 'channel_not_configured', cause: 'SMTP_URL is not set' };

    // nodemailer would wait for minutes.
    const transporter = createTransport({
      url,
      connectionTimeout: timeout,
      greetingTimeout: timeout,
      socketTimeout: 2 * timeout,
    });
    let wasHandedOver = false;
    transporter.use('stream', (mail, done) => {
      mail.message.processFunc((content) => content.once('end', () => (wasHandedOver = true)));
      done();
    });
    try {
      await transporter.sendMail({
        from: this.config.MAIL_FROM,
        to: { name: '', address },
        replyTo: letter.replyTo && { name: '', address: letter.replyTo },
        messageId: `<${id}@${new URL(this.config.PUBLIC_URL).hostname}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
        attachments: letter.files?.map(({ name, mediaType, base64 }) => ({
          filename: name,
          contentType: mediaType,
          content: Buffer.from(base64, 'base64'),
        })),
        ...emailOf(letter),
        subject: subjectHeaderOf(letter.subject),
      });
      return { outcome: 'accepted' };
    } catch (error) {
      return resultOf(SmtpFailure.parse(error), wasHandedOver);
    }
  }
}

/** nodemailer passes on what looks like an encoded word, and the reader's program would show what that decodes to. */
function subjectHeaderOf(subject: string): string {
  return subject.includes('=?') ? encodeWord(subject, 'B', ENCODED_WORD_LENGTH) : subject;
}

function resultOf(
  { code, command, responseCode }: z.infer<typeof SmtpFailure>,
  wasHandedOver: boolean,
): SendResult {
  const cause = `${code ?? 'unknown error'} ${responseCode ?? ''}`.trim();
  if (!responseCode) return { outcome: wasHandedOver ? 'reply-lost' : 'try-again', cause };
  // A refused greeting, sign-in or sender is our fault, and the message should go once that is mended.
  const isFinal =
    responseCode >= 500 && responseCode !== 503 && (command === 'RCPT TO' || command === 'DATA');
  return isFinal ? { outcome: 'failed', reason: 'refused', cause } : { outcome: 'try-again', cause };
}
