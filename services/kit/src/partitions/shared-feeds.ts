import { setTimeout } from 'node:timers/promises';
import { AckPolicy, type ConsumerConfig, DeliverPolicy } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { Injectable } from '@nestjs/common';
import { instantOfMicros, subjects } from '@valvur/contracts';
import { newId } from '../context/ids.ts';
import { ServiceIdentity } from '../lifecycle/service-identity.ts';
import { Broker } from '../messaging/broker.ts';
import { pullByBytes } from './pull-by-bytes.ts';
import type { StreamMessage } from './stream-message.ts';
import { type Start, Tap } from './tap.ts';

/** Partitions that ask within this time of each other read together. */
const GATHER_MS = 50;

export interface PartitionedStream {
  stream: string;
  /** A partition's messages, as a filter whose second level is its number. */
  subjectOf: (partition: number) => string;
  /** How far to read ahead, and the most in a batch; more than the stream's largest message. */
  bufferBytes: number;
}

/**
 * Partitions that start together share one unfiltered consumer, and other replicas' messages are dropped here.
 * With a filter, NATS goes through all of a partition's subjects for each message of a backlog: ten times the work.
 */
@Injectable()
export class SharedFeeds {
  /** By stream and way of starting. */
  private readonly gathering = new Map<string, Tap[]>();

  constructor(
    private readonly service: ServiceIdentity,
    private readonly broker: Broker,
  ) {}

  /** One partition's messages in order, from `start` on, until the signal aborts or the connection is cut. */
  open(source: PartitionedStream, start: Start, signal: AbortSignal): AsyncIterable<StreamMessage> {
    const tap = new Tap(start, signal);
    const key = `${source.stream} ${start.sequence > 0 ? 'by sequence' : 'by time'}`;
    const others = this.gathering.get(key);
    if (others) {
      others.push(tap);
    } else {
      const taps = [tap];
      this.gathering.set(key, taps);
      void setTimeout(GATHER_MS).then(() => {
        this.gathering.delete(key);
        return this.feed(source, taps);
      });
    }
    return tap.messages;
  }

  private async feed(source: PartitionedStream, taps: Tap[]): Promise<void> {
    const byPartition = new Map(taps.map((tap) => [String(tap.start.partition), tap]));
    const allClosed = new AbortController();
    void Promise.all(taps.map(({ closed }) => closed)).then(() => allClosed.abort());

    try {
      const { stream, bufferBytes: maxBytes } = source;
      this.broker.assertConnected();
      const signal = AbortSignal.any([allClosed.signal, this.broker.interruption]);
      const { name } = await this.broker.manager.consumers.add(stream, this.consumerFor(source, taps));
      const inbox = `${subjects.inbox(this.service.name)}.${name}`;
      let delivered = 0;
      for await (const message of pullByBytes(
        this.broker.connection,
        { stream, consumer: name, inbox, maxBytes },
        signal,
      )) {
        if (message.delivery !== ++delivered) throw new Error('A message was lost on its way from NATS');
        const tap = byPartition.get(message.subject.split('.', 2)[1] ?? '');
        if (tap?.offer(message) === 'full') await tap.room({ holdsOthersUp: taps.length > 1 });
      }
      for (const tap of taps) tap.close();
    } catch (error) {
      for (const tap of taps) tap.close(error);
    }
  }

  private consumerFor({ subjectOf }: PartitionedStream, taps: Tap[]): Partial<ConsumerConfig> {
    const starts = taps.map(({ start }) => start);
    const [only] = starts.length === 1 ? starts : [];
    const sequence = Math.min(...starts.map((start) => start.sequence));
    const arrivalMicros = Math.min(...starts.map((start) => start.arrivalMicros));
    return {
      name: `${this.service.name}-${newId()}`,
      filter_subject: only && subjectOf(only.partition),
      ...(sequence > 0
        ? { deliver_policy: DeliverPolicy.StartSequence, opt_start_seq: sequence }
        : { deliver_policy: DeliverPolicy.StartTime, opt_start_time: instantOfMicros(arrivalMicros) }),
      ack_policy: AckPolicy.None,
      mem_storage: true,
      num_replicas: 1,
      inactive_threshold: nanos(30_000),
    };
  }
}
