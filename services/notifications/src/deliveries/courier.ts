import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Clock, Database, isOutage, Log, pause, Tracing } from '@valvur/kit';
import { CHANNEL_TRAITS } from '../channels/channel-traits.ts';
import { Channels } from '../channels/channels.ts';
import { type Claim, Claims, RENEW_CLAIMS_MS } from './claims.ts';
import { DeliveryMetrics } from './delivery-metrics.ts';
import { Messages } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Settlement } from './settlement.ts';

/** How soon it notices a message that has come due. A new one wakes it at once. */
const REST_MS = 250;

/** Sends queued messages side by side, so that a slow one holds up no other. */
@Injectable()
export class Courier implements OnApplicationBootstrap {
  /** When it last looked at the queue. */
  lastRoundMs = 0;
  private readonly underWay = new Map<Claim, Promise<void>>();

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly claims: Claims,
    private readonly messages: Messages,
    private readonly channels: Channels,
    private readonly settlement: Settlement,
    private readonly background: Background,
    private readonly metrics: DeliveryMetrics,
    private readonly tracing: Tracing,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.claims.releaseOwn();
    this.background.repeat('renewing claims', RENEW_CLAIMS_MS, () =>
      this.claims.renew([...this.underWay.keys()]),
    );
    this.background.start('courier', async (signal) => {
      try {
        while (!signal.aborted) {
          const due = await this.claims.takeDue((claim, taken) => this.hasRoomFor(claim, taken));
          for (const claim of due) this.dispatch(claim, signal);
          this.lastRoundMs = this.clock.now().getTime();
          await this.outbox.posted.wait(REST_MS, signal);
        }
      } finally {
        if (signal.aborted) await Promise.all(this.underWay.values());
      }
    });
  }

  private hasRoomFor({ id, channel, outlet, priority }: Claim, taken: Claim[]): boolean {
    const busy = [...this.underWay.keys(), ...taken].filter((other) => other.outlet === outlet);
    // After a database outage its claim may have run out while it is still being sent.
    return (
      busy.length < (CHANNEL_TRAITS[channel].room[priority] ?? 0) && !busy.some((other) => other.id === id)
    );
  }

  private dispatch(claim: Claim, signal: AbortSignal): void {
    const sending = this.deliver(claim, signal)
      .catch(async (error: unknown) => {
        this.log.error({ err: error, deliveryId: claim.id }, 'An attempt went unrecorded');
        // Otherwise its claim runs out.
        if (!isOutage(error)) await this.claims.setAside(claim).catch(() => undefined);
      })
      .finally(() => {
        this.underWay.delete(claim);
        this.outbox.posted.call();
      });
    this.underWay.set(claim, sending);
  }

  private async deliver({ id, channel }: Claim, signal: AbortSignal): Promise<void> {
    const messages = await this.messages.where(this.database.sql`send_id = ${id} and claimed_by is not null`);
    const [first] = messages;
    if (!first) return;

    const { correlationId, traceparent } = first;
    await this.tracing.within(`send ${channel}`, 'internal', { correlationId, traceparent }, async () => {
      const result = await this.channels.send(
        id,
        first.envelope,
        messages.map(({ envelope }) => envelope.matter),
      );
      this.metrics.count(first, result);
      const level = 'cause' in result ? 'warn' : 'info';
      this.log[level](
        { deliveryId: id, channel, attempt: first.attempts, ...result },
        'Tried to send a message',
      );

      // Waits a database outage out: a message that was sent but not recorded would be sent again.
      for (;;) {
        try {
          return await this.settlement.recordAttempt(messages, result);
        } catch (error) {
          if (!isOutage(error) || signal.aborted) throw error;
          await pause(REST_MS, signal);
        }
      }
    });
  }
}
