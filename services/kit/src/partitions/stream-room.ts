import { Injectable } from '@nestjs/common';
import { Broker } from '../messaging/broker.ts';
import { type Lease, Leases } from './leases.ts';
import type { PartitionedStream } from './shared-feeds.ts';

/** Erases handled messages from a stream that this service alone reads. It never erases one that is still to be handled. */
@Injectable()
export class StreamRoom {
  constructor(
    private readonly broker: Broker,
    private readonly leases: Leases,
  ) {}

  /** Those that every partition is past. */
  async discardHandled(stream: string): Promise<void> {
    const [slowest] = await this.leases.slowestFirst();
    // NATS takes a purge up to sequence 1 for a purge of everything.
    if (!slowest || slowest.sequence <= 1 || !(await this.isBookmarked(stream, slowest))) return;
    await this.broker.manager.streams.purge(stream, { seq: slowest.sequence });
  }

  /** A full stream refuses messages, so past half full, what has been handled of its older half goes. */
  async makeRoom(source: PartitionedStream): Promise<void> {
    this.broker.assertConnected();
    const { streams } = this.broker.manager;
    const { config, state } = await streams.info(source.stream);
    if (state.bytes <= config.max_bytes / 2) return;

    // Not the slowest position: a full stream takes no ticks, so a partition with no messages would never move on.
    let keepFrom = Math.ceil((state.first_seq + state.last_seq) / 2);
    for (const lease of await this.leases.slowestFirst()) {
      keepFrom = Math.min(keepFrom, await this.firstUnhandled(source, lease));
    }
    if (keepFrom > state.first_seq) await streams.purge(source.stream, { seq: keepFrom });
  }

  private async firstUnhandled({ stream, subjectOf }: PartitionedStream, lease: Lease): Promise<number> {
    const { streams } = this.broker.manager;
    const subject = subjectOf(lease.partition);
    const isBookmarked = await this.isBookmarked(stream, lease);
    if (!isBookmarked) {
      const last = await streams.getMessage(stream, { last_by_subj: subject });
      if (!last || last.time.getTime() < Math.floor(lease.arrivalMicros / 1000)) return Infinity;
    }
    const query = { seq: isBookmarked ? lease.sequence + 1 : 1, next_by_subj: subject };
    return (await streams.getMessage(stream, query))?.seq ?? Infinity;
  }

  /** A stream that lost its tail, or was made anew, has given the sequence to a message that nobody has read. */
  private async isBookmarked(stream: string, { sequence, arrivalMicros }: Lease): Promise<boolean> {
    if (sequence === 0) return false;
    const bookmark = await this.broker.manager.streams.getMessage(stream, { seq: sequence });
    return bookmark?.time.getTime() === Math.floor(arrivalMicros / 1000);
  }
}
