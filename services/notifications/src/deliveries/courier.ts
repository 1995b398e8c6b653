import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, isOutage, Log, pause, workContext } from '@valvur/kit';
import type { SendResult } from '../channels/channel.ts';
import { EmailChannel } from '../channels/email-channel.ts';
import { SmsChannel } from '../channels/sms-channel.ts';
import { type ClaimedMessage, DeliveryService } from './delivery.service.ts';
import { retryDelayAfter } from './retry-schedule.ts';

const MAX_IN_FLIGHT = 20;

/** How soon it notices a retry that has come due. A new message wakes it at once. */
const REST_MS = 500;

/** Sends queued messages side by side, so that a slow one holds up no other. */
@Injectable()
export class Courier implements OnApplicationBootstrap {
  private readonly inFlight = new Set<Promise<void>>();

  constructor(
    private readonly deliveries: DeliveryService,
    private readonly email: EmailChannel,
    private readonly sms: SmsChannel,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.background.start('courier', async (signal) => {
      try {
        while (!signal.aborted) {
          const due = await this.deliveries.claimDue(MAX_IN_FLIGHT - this.inFlight.size);
          for (const message of due) this.dispatch(message, signal);
          await this.deliveries.queued.wait(REST_MS, signal);
        }
      } finally {
        await Promise.all(this.inFlight);
      }
    });
  }

  private dispatch(message: ClaimedMessage, signal: AbortSignal): void {
    const sending = workContext
      .run({ correlationId: message.correlationId }, () => this.deliver(message, signal))
      .catch((error: unknown) =>
        this.log.error({ err: error, deliveryId: message.id }, 'An attempt went unrecorded'),
      )
      .finally(() => {
        this.inFlight.delete(sending);
        this.deliveries.queued.call();
      });
    this.inFlight.add(sending);
  }

  private async deliver(message: ClaimedMessage, signal: AbortSignal): Promise<void> {
    const result = await { email: this.email, sms: this.sms }[message.channel].send(message);
    const level = result.outcome === 'accepted' ? 'info' : 'warn';
    this.log[level](
      { deliveryId: message.id, attempt: message.attempts, ...result },
      'Tried to send a message',
    );

    // Waits a database outage out: a message that was sent but not recorded would be sent again.
    for (;;) {
      try {
        return await this.record(message, result);
      } catch (error) {
        if (!isOutage(error) || signal.aborted) throw error;
        await pause(REST_MS, signal);
      }
    }
  }

  private record(message: ClaimedMessage, result: SendResult): Promise<void> {
    const { attempts } = message;
    switch (result.outcome) {
      case 'accepted':
        return this.deliveries.finish(message, { type: 'Accept', attempts });
      case 'failed':
        return this.deliveries.finish(message, { type: 'Fail', attempts, reason: result.reason });
      case 'try-again': {
        const delay = retryDelayAfter(attempts);
        return delay === undefined
          ? this.deliveries.finish(message, { type: 'Fail', attempts, reason: 'gave_up' })
          : this.deliveries.postpone(message, delay);
      }
    }
  }
}
