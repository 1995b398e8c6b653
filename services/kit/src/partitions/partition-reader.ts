import { AckPolicy, type ConsumerConfig, DeliverPolicy, type JsMsg } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { Injectable } from '@nestjs/common';
import { newId } from '../context/ids.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Broker } from '../messaging/broker.ts';
import { creationTimeOf } from '../messaging/own-streams.ts';
import { inBatches } from './in-batches.ts';
import { type Lease, Leases } from './leases.ts';

export interface OwnedPartition {
  number: number;
  streamCreatedAt: string;
  /** Call inside a transaction whose writes only the partition's present owner may make. */
  fence: () => Promise<void>;
}

/** Must be idempotent: after a failure or a change of owner, the last moments' messages come again. */
export type BatchHandler = (messages: JsMsg[]) => Promise<void>;

export interface PartitionedWork {
  stream: string;
  subjectOf: (partition: number) => string;
  maxBatchSize: number;
  /** How far to read ahead; more than the stream's largest message. */
  bufferBytes: number;
  /** Called afresh after each failure and change of owner, so a handler's memory is never stale. */
  open: (partition: OwnedPartition) => BatchHandler;
}

/**
 * Reads one partition in order. Its lease's position is the acknowledgement, and moves only after a batch
 * is handled. JetStream's own would redeliver a dead owner's messages behind newer ones.
 */
@Injectable()
export class PartitionReader {
  constructor(
    private readonly service: ServiceIdentity,
    private readonly broker: Broker,
    private readonly leases: Leases,
  ) {}

  async read(work: PartitionedWork, lease: Lease, until: AbortSignal): Promise<void> {
    this.broker.assertConnected();
    const failed = new AbortController();
    const signal = AbortSignal.any([until, failed.signal, this.broker.interruption]);

    const streamCreatedAt = creationTimeOf(await this.broker.manager.streams.info(work.stream));
    if (lease.streamCreatedAt !== streamCreatedAt) Object.assign(lease, { streamCreatedAt, sequence: 0 });

    const fence = (): Promise<void> => this.leases.fence(lease);
    const handle = work.open({ number: lease.partition, streamCreatedAt, fence });
    const consumer = this.consumerFor(work, lease);
    const messages = this.broker.consume(work.stream, consumer, { max_bytes: work.bufferBytes }, signal);

    let delivered = 0;
    const handleInOrder = async (batch: JsMsg[]): Promise<void> => {
      const last = batch.at(-1)?.info;
      delivered += batch.length;
      if (last?.deliverySequence !== delivered) throw new Error('A message was lost on its way from NATS');
      await handle(batch);
      lease.sequence = last.streamSequence;
    };
    await inBatches(messages, work.maxBatchSize, handleInOrder, () => failed.abort());
  }

  private consumerFor(work: PartitionedWork, { partition, sequence }: Lease): Partial<ConsumerConfig> {
    return {
      name: `${this.service.name}-${partition}-${newId()}`,
      filter_subject: work.subjectOf(partition),
      deliver_policy: DeliverPolicy.StartSequence,
      opt_start_seq: sequence + 1,
      ack_policy: AckPolicy.None,
      mem_storage: true,
      num_replicas: 1,
      inactive_threshold: nanos(30_000),
    };
  }
}
