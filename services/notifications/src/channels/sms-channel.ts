import { Inject, Injectable } from '@nestjs/common';
import { CONFIG } from '@valvur/kit';
import type { NotificationsConfig } from '../config.ts';
import type { OutgoingMessage, SendResult } from './channel.ts';

const TIMEOUT_MS = 10_000;

/** Hands SMS to the local inbox. No provider is supported. */
@Injectable()
export class SmsChannel {
  constructor(@Inject(CONFIG) private readonly config: NotificationsConfig) {}

  async send({ address, content }: OutgoingMessage): Promise<SendResult> {
    if (!this.config.SMS_INBOX_URL) {
      return { outcome: 'failed', reason: 'channel_not_configured', cause: 'SMS_INBOX_URL is not set' };
    }
    try {
      const response = await fetch(new URL('/sms', this.config.SMS_INBOX_URL), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ to: address, text: content.text }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.arrayBuffer();
      return response.ok
        ? { outcome: 'accepted' }
        : { outcome: 'try-again', cause: `HTTP ${response.status}` };
    } catch (error) {
      return { outcome: 'try-again', cause: String(error) };
    }
  }
}
