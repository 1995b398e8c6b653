import type { OutsideFetch } from '@valvur/kit';
import type { SendResult } from '../channels/channel.ts';
import { discardBody } from '../channels/http-results.ts';
import { JSON_HEADERS, type Sms, type SmsProvider } from './sms-provider.ts';

/** Stands where `valvur start` has no provider. */
export class LocalInbox implements SmsProvider {
  constructor(
    private readonly url: string,
    private readonly fetch: OutsideFetch,
  ) {}

  async send({ to, text }: Sms): Promise<SendResult> {
    const post = { headers: JSON_HEADERS, body: JSON.stringify({ to, text }) };
    const { ok, status } = await discardBody(await this.fetch(new URL('/sms', this.url), post));
    return ok ? { outcome: 'accepted' } : { outcome: 'try-again', cause: `HTTP ${status}` };
  }
}
