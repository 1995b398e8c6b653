import { unescape } from 'node:querystring';
import { Inject, Injectable } from '@nestjs/common';
import { Clock, CONFIG, EventStore, type OutsideFetch, outsideFetch } from '@valvur/kit';
import { Webhook as Signer } from 'standardwebhooks';
import type { NotificationsConfig } from '../config.ts';
import { webhookBody } from '../webhooks/webhook-bodies.ts';
import { webhookDecider } from '../webhooks/webhook.decider.ts';
import { WebhookSecrets } from '../webhooks/webhook-secrets.ts';
import type { MessageChannel, OutgoingMessage, SendResult } from './channel.ts';
import { discardBody, isPassing, resultOfFault, tryAgainAfter } from './http-results.ts';

@Injectable()
export class WebhookChannel implements MessageChannel {
  private readonly fetch: OutsideFetch;

  constructor(
    @Inject(CONFIG) config: NotificationsConfig,
    private readonly secrets: WebhookSecrets,
    private readonly store: EventStore,
    private readonly clock: Clock,
  ) {
    this.fetch = outsideFetch({
      allowPrivate: config.ALLOW_PRIVATE_DESTINATIONS,
      timeoutMs: config.SEND_TIMEOUT_MS,
    });
  }

  async send(message: OutgoingMessage): Promise<SendResult> {
    const { id, companyId, address: webhookId } = message;
    const webhook = await this.secrets.open(webhookId);
    if (!webhook) return { outcome: 'failed', reason: 'address_gone', cause: '' };

    const now = this.clock.now();
    const body = JSON.stringify(webhookBody(webhook.format, message, now));
    const url = new URL(webhook.url);
    const headers = {
      ...takeLogin(url),
      'content-type': 'application/json',
      'user-agent': 'Valvur',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': webhook.secrets.map((secret) => new Signer(secret).sign(id, now, body)).join(' '),
    };
    const response = await this.fetch(url, { headers, body }).then(discardBody, resultOfFault);
    if ('outcome' in response) return response;

    if (response.ok) return { outcome: 'delivered' };
    if (isPassing(response)) return tryAgainAfter(response, now);
    const isGone = response.status === 410;
    if (isGone) await this.store.execute(webhookDecider, { id: webhookId, companyId }, { type: 'TurnOff' });
    return {
      outcome: 'failed',
      reason: isGone ? 'address_gone' : 'refused',
      cause: `HTTP ${response.status}`,
    };
  }
}

/** Moves a user name and password from the address, where fetch refuses them, into a header. */
function takeLogin(url: URL): Record<string, string> {
  if (!url.username && !url.password) return {};
  const login = unescape(`${url.username}:${url.password}`);
  url.username = '';
  url.password = '';
  return { authorization: `Basic ${Buffer.from(login).toString('base64')}` };
}
