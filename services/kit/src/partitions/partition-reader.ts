import type { StreamInfo } from '@nats-io/jetstream';
import { millis } from '@nats-io/transport-node';
import { Injectable } from '@nestjs/common';
import { Log } from '../logging/log.ts';
import { Broker } from '../messaging/broker.ts';
import { creationTimeOf } from '../messaging/own-streams.ts';
import { inBatches } from './in-batches.ts';
import { type Lease, Leases } from './leases.ts';
import { type PartitionedStream, SharedFeeds } from './shared-feeds.ts';
import type { StreamMessage } from './stream-message.ts';

const IDLE_MS = 5_000;

export interface OwnedPartition {
  number: number;
  streamCreatedAt: string;
  /** Call inside a transaction whose writes only the partition's present owner may make. */
  fence: () => Promise<void>;
}

/**
 * Must be idempotent: after a failure or a change of owner, the last moments' messages come again. So do all
 * since the last batch that was `saved`, which lets a handler keep in memory what it could learn anew from them.
 * When nothing follows an unsaved batch it gets an empty one, and should save: a full stream waits for that.
 */
export type BatchHandler = (messages: StreamMessage[]) => Promise<'saved' | 'unsaved'>;

export interface PartitionedWork extends PartitionedStream {
  maxBatchSize: number;
  /**
   * The least time between batches that are not full, given how many messages the broker has yet to deliver.
   * After a longer quiet, a message waits for nothing.
   */
  paceMs?: (backlog: number) => number;
  /** Called afresh after each failure and change of owner, so a handler's memory is never stale. */
  open: (partition: OwnedPartition) => BatchHandler | Promise<BatchHandler>;
}

/**
 * Reads one partition in order. Its lease's position is the acknowledgement, and moves only after a batch
 * is handled. JetStream's own would redeliver a dead owner's messages behind newer ones.
 */
@Injectable()
export class PartitionReader {
  constructor(
    private readonly broker: Broker,
    private readonly feeds: SharedFeeds,
    private readonly leases: Leases,
    private readonly log: Log,
  ) {}

  async read(work: PartitionedWork, lease: Lease, until: AbortSignal): Promise<void> {
    this.broker.assertConnected();
    const failed = new AbortController();
    const signal = AbortSignal.any([until, failed.signal, this.broker.interruption]);

    const stream = await this.broker.manager.streams.info(work.stream);
    const streamCreatedAt = creationTimeOf(stream);
    this.reconcile(lease, stream);

    const fence = (): Promise<void> => this.leases.fence(lease);
    const handle = await work.open({ number: lease.partition, streamCreatedAt, fence });
    const messages = this.feeds.open(work, { ...lease }, signal);

    let isFirst = true;
    let unsaved: StreamMessage | undefined;
    const handleInOrder = async (received: StreamMessage[]): Promise<void> => {
      const batch = isFirst && received.length > 0 ? this.afterBookmark(received, lease) : received;
      isFirst &&= received.length === 0;
      unsaved = batch.at(-1) ?? unsaved;
      if (!unsaved || (await handle(batch)) === 'unsaved') return;
      Object.assign(lease, { sequence: unsaved.sequence, arrivalMicros: unsaved.arrivalMicros });
      unsaved = undefined;
    };
    const limits = {
      count: work.maxBatchSize,
      bytes: work.bufferBytes,
      paceMsAfter: (message: StreamMessage) => work.paceMs?.(message.backlog) ?? 0,
      idleMs: IDLE_MS,
      bytesOf: (message: StreamMessage) => message.data.length,
    };
    await inBatches(messages, limits, handleInOrder, () => failed.abort());
  }

  /** Drops a sequence that this stream cannot vouch for. */
  private reconcile(lease: Lease, stream: StreamInfo): void {
    const streamCreatedAt = creationTimeOf(stream);
    const { first_seq, last_seq } = stream.state;
    if (lease.streamCreatedAt !== streamCreatedAt) {
      Object.assign(lease, { streamCreatedAt, sequence: 0, arrivalMicros: 0 });
    } else if (lease.sequence > last_seq) {
      lease.sequence = 0;
    } else if (lease.sequence > 0 && lease.sequence < first_seq) {
      const where = { stream: stream.config.name, partition: lease.partition };
      // Only age takes messages that nobody has handled.
      const maxAgeMs = millis(stream.config.max_age) || Infinity;
      if (Date.now() - lease.arrivalMicros / 1000 > maxAgeMs)
        this.log.error(where, 'The stream dropped its oldest messages, and some may not have been handled');
      lease.sequence = 0;
    }
  }

  /**
   * Reading resumes at the last message handled, to see that it is still there. After a power cut or a
   * restore the stream has lost its tail and uses those sequences again, so only the time can be trusted.
   */
  private afterBookmark(received: StreamMessage[], lease: Lease): StreamMessage[] {
    if (lease.sequence === 0) return received;
    const [first, ...rest] = received;
    if (first?.arrivalMicros === lease.arrivalMicros) return rest;
    lease.sequence = 0;
    throw new Error('The stream has lost its newest messages; resuming by time');
  }
}
