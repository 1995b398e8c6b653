import { createHmac } from 'node:crypto';
import { routes } from '@valvur/contracts';
import { type Clock, isPublicUrl, type OutsideFetch } from '@valvur/kit';
import { z } from 'zod';
import type { SendResult } from '../channels/channel.ts';
import { isPassing, tryAgainAfter } from '../channels/http-results.ts';
import type { NotificationsConfig } from '../config.ts';
import { jsonOf, type Sms, type SmsProvider } from './sms-provider.ts';

const Refusal = z.object({ code: z.int() });

/** Twilio's Messages API. Its makers' package covers every Twilio product, and is far larger than this service. */
export class Twilio implements SmsProvider {
  constructor(
    private readonly config: NotificationsConfig,
    private readonly fetch: OutsideFetch,
    private readonly clock: Clock,
  ) {}

  async send({ id, to, text }: Sms): Promise<SendResult> {
    const {
      TWILIO_URL,
      TWILIO_ACCOUNT_SID: account,
      TWILIO_AUTH_TOKEN: token,
      TWILIO_FROM: from = '',
    } = this.config;
    const form = new URLSearchParams({
      To: to,
      Body: text,
      [/^MG\w{32}$/.test(from) ? 'MessagingServiceSid' : 'From']: from,
    });
    // Twilio refuses a message whose callback it could not reach.
    const callback = callbackUrlOf(this.config, id);
    if (isPublicUrl(callback)) form.set('StatusCallback', callback.href);

    const response = await this.fetch(new URL(`/2010-04-01/Accounts/${account}/Messages.json`, TWILIO_URL), {
      headers: {
        authorization: `Basic ${btoa(`${account}:${token}`)}`,
        'content-type': 'application/x-www-form-urlencoded',
      },
      body: form.toString(),
    });
    const body = await jsonOf(response);
    if (response.ok) return { outcome: 'accepted' };
    const cause = `HTTP ${response.status} ${Refusal.safeParse(body).data?.code ?? ''}`.trim();
    return isPassing(response)
      ? tryAgainAfter(response, this.clock.now(), cause)
      : { outcome: 'failed', reason: 'refused', cause };
  }
}

/** What Twilio puts in `X-Twilio-Signature`. Undefined while it is not set up. */
export function signatureOf(
  config: NotificationsConfig,
  id: string,
  form: URLSearchParams,
): string | undefined {
  if (!config.TWILIO_AUTH_TOKEN) return undefined;
  const sorted = new URLSearchParams(form);
  sorted.sort();
  const signed = callbackUrlOf(config, id).href + [...sorted].flat().join('');
  return createHmac('sha1', config.TWILIO_AUTH_TOKEN).update(signed).digest('base64');
}

function callbackUrlOf({ PUBLIC_URL }: NotificationsConfig, id: string): URL {
  return new URL(routes.takeTwilioReport.path.replace('{id}', id), PUBLIC_URL);
}
