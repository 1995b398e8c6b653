import { Inject, Injectable } from '@nestjs/common';
import type { Channel } from '@valvur/contracts';
import { CONFIG, isOutage, Log } from '@valvur/kit';
import { AlarmLinks } from '../alarms/alarm-links.ts';
import type { NotificationsConfig } from '../config.ts';
import type { Envelope, Matter } from '../deliveries/envelope.ts';
import { AddressBook } from '../directory/address-book.ts';
import { Inbox } from '../inbox/inbox.ts';
import { compose } from '../letters/compose.ts';
import type { MessageChannel, SendResult } from './channel.ts';
import { EmailChannel } from './email-channel.ts';
import { PushChannel } from './push-channel.ts';
import { SmsChannel } from './sms-channel.ts';
import { WebhookChannel } from './webhook-channel.ts';

/** Addresses a message, puts it into its reader's words, and hands it to its channel. */
@Injectable()
export class Channels {
  private readonly byName: Record<Channel, MessageChannel>;

  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly addresses: AddressBook,
    private readonly links: AlarmLinks,
    private readonly log: Log,
    email: EmailChannel,
    sms: SmsChannel,
    push: PushChannel,
    webhook: WebhookChannel,
    inapp: Inbox,
  ) {
    this.byName = { email, sms, push, webhook, inapp };
  }

  /** Never throws, so that a fault of ours is tried again, falls back and shows, like any other. */
  async send(id: string, envelope: Envelope, all: Matter[]): Promise<SendResult> {
    try {
      return await this.handOver(id, envelope, all);
    } catch (error) {
      this.log[isOutage(error) ? 'info' : 'error'](
        { err: error, deliveryId: id },
        'A message could not be prepared',
      );
      return { outcome: 'try-again', cause: 'Internal error' };
    }
  }

  private async handOver(id: string, envelope: Envelope, all: Matter[]): Promise<SendResult> {
    const addressee = await this.addresses.find(envelope);
    const { address, language, timeZone, problem } = addressee;
    if (problem) return { outcome: 'failed', reason: problem, cause: '' };

    const { companyId, channel, matter } = envelope;
    const acknowledgeUrl = this.links.urlFor(id, envelope, addressee);
    const letter = compose(matter, all, {
      language,
      timeZone,
      publicUrl: this.config.PUBLIC_URL,
      acknowledgeUrl,
    });
    return this.byName[channel].send({ id, companyId, address, letter, matter });
  }
}
