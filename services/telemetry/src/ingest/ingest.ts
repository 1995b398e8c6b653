import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { streams, subjects } from '@valvur/contracts';
import {
  Background,
  type BatchHandler,
  Broker,
  CONFIG,
  Log,
  MEBIBYTE,
  type OwnedPartition,
  Partitions,
} from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { assembleBatch } from './assemble-batch.ts';
import { BatchPublisher } from './batch-publisher.ts';
import { BatchStore } from './batch-store.ts';
import { ContactBook } from './contact-book.ts';
import { IngestStreams } from './ingest-streams.ts';
import type { KnownGateway } from './known-gateway.ts';
import { readRawMessage } from './raw-message.ts';
import { SeriesRegister } from './series-register.ts';
import { tickKeyOf } from './tick-keys.ts';

const MAX_BATCH_SIZE = 2_000;
const TICK_MS = 1_000;

/** The path of a reading: decode a batch of raw messages, store it, pass it on. */
@Injectable()
export class Ingest implements OnApplicationBootstrap {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly ingestStreams: IngestStreams,
    private readonly partitions: Partitions,
    private readonly register: SeriesRegister,
    private readonly store: BatchStore,
    private readonly publisher: BatchPublisher,
    private readonly broker: Broker,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.config.TELEMETRY_ROLE === 'api') return;

    // Before reporting ready: what a gateway publishes while there is no stream is lost.
    await this.ingestStreams.ensure();
    this.background.repeat('ticks', TICK_MS, () => this.tick());
    this.partitions.start({
      stream: streams.uplinks,
      subjectOf: subjects.uplinksOf,
      maxBatchSize: MAX_BATCH_SIZE,
      bufferBytes: Math.max(MEBIBYTE, 4 * this.config.MAX_MESSAGE_BYTES),
      open: (partition) => this.open(partition),
    });
  }

  private open(partition: OwnedPartition): BatchHandler {
    const limits = {
      maxDepth: this.config.MAX_MESSAGE_DEPTH,
      maxReadings: this.config.MAX_READINGS_PER_MESSAGE,
    };
    const gateways = new Map<string, KnownGateway>();
    const contacts = new ContactBook();

    return async (delivered) => {
      const messages = delivered.map((message) => readRawMessage(message, limits));
      await this.register.learn(
        gateways,
        messages.filter((message) => message.type === 'uplink'),
      );
      const batch = assembleBatch(messages, gateways);
      if (batch.strays > 0) this.log.warn({ messages: batch.strays }, 'Dropped messages of unknown gateways');

      await this.store.storeReadings(batch.rows);
      await this.publisher.publishBatch(partition, batch.entries);
      this.publisher.publishLive(batch);
      await this.store.countRejections(batch.rejections);
      await this.store.reportContacts(contacts.take(batch.entries));
    };
  }

  /** Ticks travel like readings, so a backlog or a dead telemetry never looks to alerts like time passing. */
  private async tick(): Promise<void> {
    await this.ingestStreams.ensure();
    const keys = this.partitions.owned.map(tickKeyOf);
    await Promise.all(keys.map((key) => this.broker.publish(subjects.tick(key), {})));
  }
}
