import { Injectable } from '@nestjs/common';
import { Background } from '../lifecycle/background.ts';
import { pause } from '../lifecycle/wakeup.ts';
import { Log } from '../logging/log.ts';
import { ConsumerLags } from '../observability/consumer-lags.ts';
import { type Lease, Leases } from './leases.ts';
import { type PartitionedWork, PartitionReader } from './partition-reader.ts';
import { StreamRoom } from './stream-room.ts';

const ROUND_MS = 1_000;

interface Holding {
  lease: Lease;
  stop: AbortController;
  released: Promise<void>;
}

/** Runs a service's work on this replica's share of the partitions, as replicas come and go. */
@Injectable()
export class Partitions {
  private readonly holdings = new Map<number, Holding>();

  constructor(
    private readonly leases: Leases,
    private readonly reader: PartitionReader,
    private readonly room: StreamRoom,
    private readonly lags: ConsumerLags,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  get owned(): number[] {
    return [...this.holdings.keys()];
  }

  start(work: PartitionedWork): void {
    this.lags.watchPartitions(work.stream);
    this.background.start('sharing partitions', async (signal) => {
      await this.leases.join();
      while (!signal.aborted) {
        await this.round(work);
        await pause(ROUND_MS, signal);
      }
      await Promise.all([...this.holdings.values()].map(({ released }) => released));
      await this.leases.leave();
    });
    this.background.repeat('making room in the stream', ROUND_MS, async () => {
      // One replica is enough, and two would each erase a half.
      if (this.holdings.has(0)) await this.room.makeRoom(work);
    });
  }

  /** For a stream's only reader: erases the messages that every partition is past. */
  discardHandled(stream: string): Promise<void> {
    return this.room.discardHandled(stream);
  }

  private async round(work: PartitionedWork): Promise<void> {
    const share = await this.leases.heartbeat();
    const holdings = [...this.holdings.values()];
    const held = await this.leases.save(holdings.map(({ lease }) => lease));
    for (const { lease, stop } of holdings) {
      if (!held.includes(lease.partition) || !share.includes(lease.partition)) stop.abort();
    }
    const wanted = share.filter((partition) => !this.holdings.has(partition));
    for (const lease of await this.leases.claim(wanted)) this.hold(work, lease);
  }

  private hold(work: PartitionedWork, lease: Lease): void {
    const stop = new AbortController();
    const read = (signal: AbortSignal): Promise<void> => this.reader.read(work, lease, signal);
    const released = this.background
      .run(`partition ${lease.partition}`, read, stop.signal)
      .then(() => this.release(lease));
    this.holdings.set(lease.partition, { lease, stop, released });
  }

  private async release(lease: Lease): Promise<void> {
    try {
      await this.leases.release(lease);
    } catch (error) {
      this.log.warn({ err: error, partition: lease.partition }, 'A partition could not be released');
    }
    this.holdings.delete(lease.partition);
  }
}
