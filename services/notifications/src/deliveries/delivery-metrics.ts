import { Injectable } from '@nestjs/common';
import { Clock, Database, Metrics } from '@valvur/kit';
import type { SendResult } from '../channels/channel.ts';
import type { StoredMessage } from './messages.ts';

@Injectable()
export class DeliveryMetrics {
  private readonly attempts;
  private readonly latency;

  constructor(
    metrics: Metrics,
    database: Database,
    private readonly clock: Clock,
  ) {
    this.attempts = metrics.counter('delivery_attempts_total', 'Attempts to send a message', [
      'channel',
      'outcome',
    ]);
    this.latency = metrics.seconds(
      'reading_to_delivery_seconds',
      'From the moment that an alarm was due until its first attempt was taken',
      ['channel'],
    );
    metrics.gauge(
      'deliveries_due',
      'Messages that are due and not yet sent',
      [],
      () =>
        database.sql<
          { value: number }[]
        >`select count(*) as value from messages where due_at <= ${clock.now()}`,
    );
  }

  /** Latency leaves out what was held back on purpose, and retries, which time the receiver and not us. */
  count(
    { envelope: { channel, matter, isFallback }, attempts, wasHeld }: StoredMessage,
    { outcome }: SendResult,
  ): void {
    this.attempts.inc({ channel, outcome });
    const wasTaken = outcome === 'accepted' || outcome === 'delivered';
    if (matter.topic !== 'alarm' || !wasTaken || attempts > 1 || wasHeld || isFallback) return;
    this.latency.observe({ channel }, (this.clock.now().getTime() - Date.parse(matter.alarm.firedAt)) / 1000);
  }
}
