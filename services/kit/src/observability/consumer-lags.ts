import { Injectable } from '@nestjs/common';
import { Clock } from '../context/clock.ts';
import { Database } from '../database/database.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Broker } from '../messaging/broker.ts';

export interface ConsumerLag {
  stream: string;
  /** The age of the oldest message that is not handled yet. */
  seconds: number;
}

/** How far behind a service's consumers are, whichever replica does the work. */
@Injectable()
export class ConsumerLags {
  private readonly readers = new Map<string, () => Promise<number>>();
  private readonly unreadableSince = new Map<string, number>();

  constructor(
    private readonly service: ServiceIdentity,
    private readonly database: Database,
    private readonly broker: Broker,
    private readonly clock: Clock,
  ) {}

  watchDurable(stream: string): void {
    this.readers.set(stream, () => this.oldestUnacknowledged(stream));
  }

  /** Each message is erased once it is handled. */
  watchWorkQueue(stream: string): void {
    this.readers.set(stream, async () => {
      const { state } = await this.broker.manager.streams.info(stream);
      return state.messages > 0 ? Date.parse(state.first_ts) : Infinity;
    });
  }

  /** Ticks keep every partition moving, so the slowest one's position is the lag even when no gateway speaks. */
  watchPartitions(stream: string): void {
    const startedMs = this.clock.now().getTime();
    this.readers.set(stream, async () => {
      const [slowest] = await this.database.sql<[{ micros: number | null }]>`
        select min(arrival_micros) as micros from partition_leases`;
      return slowest.micros ? slowest.micros / 1000 : startedMs;
    });
  }

  async read(): Promise<ConsumerLag[]> {
    this.broker.assertConnected();
    return Promise.all(
      [...this.readers].map(async ([stream, oldestMs]) => {
        const sinceMs = await oldestMs().then(
          (ms) => {
            this.unreadableSince.delete(stream);
            return ms;
          },
          () => this.noteUnreadable(stream),
        );
        return { stream, seconds: Math.max(this.clock.now().getTime() - sinceMs, 0) / 1000 };
      }),
    );
  }

  /** A stream or consumer that is missing counts as stalled from when that was first seen, and hides no other. */
  private noteUnreadable(stream: string): number {
    const sinceMs = this.unreadableSince.get(stream) ?? this.clock.now().getTime();
    this.unreadableSince.set(stream, sinceMs);
    return sinceMs;
  }

  private async oldestUnacknowledged(stream: string): Promise<number> {
    const { streams, consumers } = this.broker.manager;
    const consumer = await consumers.info(stream, this.service.name);
    if (consumer.num_pending + consumer.num_ack_pending === 0) return Infinity;
    const { state } = await streams.info(stream);
    const seq = Math.max(consumer.ack_floor.stream_seq + 1, state.first_seq);
    return (await streams.getMessage(stream, { seq }))?.time.getTime() ?? Infinity;
  }
}
