import { DiscardPolicy } from '@nats-io/jetstream';
import { Inject, Injectable } from '@nestjs/common';
import {
  DIALECT_ROOTS,
  MAX_TOPIC_LEVELS,
  PARTITION_COUNT,
  partitionOf,
  streams,
  subjects,
  UPLINK_ROOTS,
} from '@valvur/contracts';
import { Broker, CONFIG, MEBIBYTE, OwnStreams } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';

const SECOND_IN_NANOS = 1e9;
const THREE_DAYS_IN_NANOS = 3 * 24 * 60 * 60 * SECOND_IN_NANOS;

/** When full it refuses, since its oldest messages have been acknowledged. Its reader makes room. */
const BACKLOG = { discard: DiscardPolicy.New, max_age: THREE_DAYS_IN_NANOS };

const NEARLY_FULL = 0.9;

/** Outlasts an outage of some minutes, after which a gateway repeats the message whose answer it lost. */
const REPEAT_WINDOW_IN_NANOS = 5 * 60 * SECOND_IN_NANOS;

/** A stream's size limit counts headers too. */
const HEADER_BYTES = 4096;

const numbered = (name: string, last: number): string[] => [
  name,
  ...Array.from({ length: last }, (_, index) => `${name}${index + 1}`),
];

/**
 * Never a wildcard but for the code, which permissions fix. NATS 2.10 stores an MQTT topic that holds a tab
 * or a line break as it is, and delivering that subject breaks the reader's connection, again after each restart.
 */
const FIXED_TOPICS = [
  'LWT',
  'STATE',
  'SENSOR',
  'RESULT',
  'ENERGY',
  'ZbReceived',
  'STATUS0',
  ...numbered('INFO', 3),
  ...numbered('POWER', 32),
  ...numbered('STATUS', 11),
].flatMap((level) => [`tele.*.${level}`, `stat.*.${level}`]);

const OUR_SUBJECTS = [
  subjects.relayed('*'),
  subjects.admitted('*'),
  subjects.turnedAway('*'),
  subjects.testReading('*'),
  subjects.link('*', '*'),
  subjects.tick('*'),
];

const RELAYED_LEVELS = Array.from({ length: MAX_TOPIC_LEVELS + 1 }, (_, levels) => levels);

/** The streams on the path of a reading. */
@Injectable()
export class IngestStreams {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly ownStreams: OwnStreams,
    private readonly broker: Broker,
  ) {}

  /** NATS applies no other size limit to MQTT. A message between the two limits is counted by ingest. */
  get largestMessageBytes(): number {
    return Math.max(this.config.MAX_MESSAGE_BYTES, this.config.MAX_DEVICE_LIST_BYTES) + HEADER_BYTES;
  }

  async ensure(): Promise<void> {
    await this.ownStreams.ensure({
      name: streams.uplinks,
      subjects: [...FIXED_TOPICS, ...OUR_SUBJECTS],
      subject_transform: {
        src: '*.*.>',
        dest: `up.{{partition(${PARTITION_COUNT},2)}}.{{wildcard(2)}}.{{wildcard(1)}}.>`,
      },
      max_msg_size: this.largestMessageBytes,
      max_bytes: this.config.UPLINK_STREAM_BYTES,
      ...BACKLOG,
      duplicate_window: REPEAT_WINDOW_IN_NANOS,
    });
    await this.ownStreams.ensure({
      name: streams.readingBatches,
      subjects: [subjects.readingBatch('*')],
      max_bytes: this.config.BATCH_STREAM_BYTES,
      ...BACKLOG,
    });
    await Promise.all(RELAYED_LEVELS.map((levels) => this.ensureRelay(levels)));
    await Promise.all([streams.mqttRetained, ...streams.mqttQueues].map((name) => this.cap(name)));
  }

  /** By then a small message may still fit where a gateway's does not. */
  async isNearlyFull(): Promise<boolean> {
    const stream = await this.ownStreams.find(streams.uplinks);
    return stream !== undefined && stream.state.bytes > NEARLY_FULL * stream.config.max_bytes;
  }

  /** Erases a gateway's messages from the broker: queued, handled and retained. */
  async purge(code: string): Promise<void> {
    const { streams: manager } = this.broker.manager;
    await manager.purge(streams.uplinks, { filter: `up.${partitionOf(code)}.${code}.>` });
    for (const levels of RELAYED_LEVELS) {
      await manager.purge(streams.topicRelay(levels), { filter: `*.${code}${'.*'.repeat(levels)}` });
    }
    if (!(await this.ownStreams.find(streams.mqttRetained))) return;
    for (const rest of ['', '.>']) {
      await manager.purge(streams.mqttRetained, { filter: `$MQTT.rmsgs.*.${code}${rest}` });
    }
  }

  /**
   * Brings in topics whose levels users choose. Nobody reads a relay: the broker itself republishes each message
   * under a fixed subject, with the topic in a header, where no character can do harm. A transform cannot drop
   * a `>`, so there is one relay for each number of levels.
   */
  private async ensureRelay(levels: number): Promise<void> {
    const rest = '.*'.repeat(levels);
    await this.ownStreams.ensure({
      name: streams.topicRelay(levels),
      subjects: relayedRoots(levels).map((root) => `${root}.*${rest}`),
      republish: { src: `*.*${rest}`, dest: subjects.relayed('{{wildcard(2)}}') },
      max_msg_size: this.largestMessageBytes,
      max_bytes: 16 * MEBIBYTE + this.largestMessageBytes,
      max_age: 10 * SECOND_IN_NANOS,
    });
  }

  /** NATS makes its MQTT streams without a bound. */
  private async cap(name: string): Promise<void> {
    const stream = await this.ownStreams.find(name);
    // In a cluster, a change before a new stream has its leader loses the answer that the first gateway waits for.
    if (stream?.cluster && !stream.cluster.leader) return;
    const max_bytes = this.config.RETAINED_STREAM_BYTES;
    if (stream && stream.config.max_bytes !== max_bytes)
      await this.broker.manager.streams.update(name, { max_bytes });
  }
}

function relayedRoots(levels: number): readonly string[] {
  if (levels === 0) return DIALECT_ROOTS.senml;
  if (levels > 1) return UPLINK_ROOTS;
  // Tasmota's topics of one level are the fixed ones.
  return UPLINK_ROOTS.filter((root) => !DIALECT_ROOTS.tasmota.includes(root));
}
