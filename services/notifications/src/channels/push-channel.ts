import { Inject, Injectable } from '@nestjs/common';
import type { PushPayload } from '@valvur/contracts';
import { Clock, CONFIG, type OutsideFetch, outsideFetch } from '@valvur/kit';
import { generateRequestDetails } from 'web-push';
import type { NotificationsConfig } from '../config.ts';
import { alarmIn, PRIORITY, priorityOf } from '../deliveries/envelope.ts';
import { cut, linesOf } from '../letters/letter.ts';
import { PushKeys } from '../push/push-keys.ts';
import { PushSubscriptions } from '../push/push-subscriptions.ts';
import type { MessageChannel, OutgoingMessage, SendResult } from './channel.ts';
import { discardBody, isPassing, resultOfFault, tryAgainAfter } from './http-results.ts';

/** A phone that was off for longer gets no stale alarm. */
const KEEP_SECONDS = 12 * 60 * 60;

/** At four bytes a character, these keep a payload under 3 kB. */
const TITLE_LENGTH = 160;
const BODY_LENGTH = 420;

@Injectable()
export class PushChannel implements MessageChannel {
  private readonly fetch: OutsideFetch;

  constructor(
    @Inject(CONFIG) config: NotificationsConfig,
    private readonly subscriptions: PushSubscriptions,
    private readonly keys: PushKeys,
    private readonly clock: Clock,
  ) {
    this.fetch = outsideFetch({
      allowPrivate: config.ALLOW_PRIVATE_DESTINATIONS,
      timeoutMs: config.SEND_TIMEOUT_MS,
    });
  }

  async send(message: OutgoingMessage): Promise<SendResult> {
    const subscription = await this.subscriptions.open(message.address);
    if (!subscription) return { outcome: 'failed', reason: 'address_gone', cause: '' };

    const { endpoint, headers, body } = generateRequestDetails(
      subscription,
      JSON.stringify(payloadOf(message)),
      {
        vapidDetails: await this.keys.vapid(),
        TTL: KEEP_SECONDS,
        urgency: message.matter.topic === 'resolution' ? 'normal' : 'high',
      },
    );
    const asText = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
    const response = await this.fetch(endpoint, { headers: asText, body: body ?? '' }).then(
      discardBody,
      resultOfFault,
    );
    if ('outcome' in response) return response;

    if (response.ok) return { outcome: 'accepted' };
    if (isPassing(response)) return tryAgainAfter(response, this.clock.now());
    const isGone = response.status === 404 || response.status === 410;
    if (isGone) await this.subscriptions.forget(message.address);
    return {
      outcome: 'failed',
      reason: isGone ? 'address_gone' : 'refused',
      cause: `HTTP ${response.status}`,
    };
  }
}

function payloadOf({ id, letter, matter }: OutgoingMessage): PushPayload {
  return {
    title: cut(letter.heading ?? letter.subject, TITLE_LENGTH),
    body: cut(linesOf(letter).join('\n'), BODY_LENGTH),
    url: letter.links[0]?.url ?? '/',
    // An alarm's end takes its place on the screen.
    tag: (!letter.list && alarmIn(matter)?.alarmId) || id,
    urgent: priorityOf(matter) === PRIORITY.urgent,
  };
}
