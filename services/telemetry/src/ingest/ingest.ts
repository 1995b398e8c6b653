import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { streams, subjects } from '@valvur/contracts';
import { Clock, CONFIG, DeadLetters, Log, type OwnedPartition, Partitions, waitFor } from '@valvur/kit';
import type { TelemetryConfig } from '../config.ts';
import { GatewayChanges } from '../gateways/gateway-changes.ts';
import { AssembledBatch } from './assemble-batch.ts';
import { BatchPublisher } from './batch-publisher.ts';
import { BatchStore } from './batch-store.ts';
import { ContactBook } from './contact-book.ts';
import { GatewayLoader } from './gateway-loader.ts';
import { IngestStreams } from './ingest-streams.ts';
import { IntakeMetrics } from './intake-metrics.ts';
import type { KnownGateway } from './known-gateway.ts';
import { LogRows } from './log-rows.ts';
import { type RawMessage, readRawMessage } from './raw-message.ts';
import { ReadingStore } from './reading-store.ts';
import { type Heard, Screening } from './screening.ts';
import { SeriesRegister } from './series-register.ts';
import { Ticks } from './ticks.ts';
import { ZigbeeRenames } from './zigbee-renames.ts';

const MAX_BATCH_SIZE = 2_000;

/** Under steady load, a batch for every few messages would spend the machine on commits. */
const PACE_MS = { least: 100, most: 1_000 };

/** Behind a backlog, fuller batches are cheaper. Each waits less than the rest of the backlog will take. */
const BACKLOG_MESSAGES_PER_MS = 40;

/** What a partition's owner keeps in memory. It is thrown away after any failure. */
interface Memory {
  partition: OwnedPartition;
  /** By code. */
  gateways: Map<string, KnownGateway>;
  screening: Screening;
  contacts: ContactBook;
  logs: LogRows;
}

/** The path of a reading: decode a batch of raw messages, store it, pass it on. */
@Injectable()
export class Ingest implements OnApplicationBootstrap {
  constructor(
    @Inject(CONFIG) private readonly config: TelemetryConfig,
    private readonly ingestStreams: IngestStreams,
    private readonly partitions: Partitions,
    private readonly changes: GatewayChanges,
    private readonly loader: GatewayLoader,
    private readonly register: SeriesRegister,
    private readonly renames: ZigbeeRenames,
    private readonly readings: ReadingStore,
    private readonly store: BatchStore,
    private readonly publisher: BatchPublisher,
    private readonly ticks: Ticks,
    private readonly metrics: IntakeMetrics,
    private readonly deadLetters: DeadLetters,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (this.config.TELEMETRY_ROLE === 'api') return;

    // Before reporting ready: what a gateway publishes while there is no stream is lost.
    await waitFor('JetStream', this.log, () => this.ingestStreams.ensure());
    this.ticks.start();
    this.partitions.start({
      stream: streams.uplinks,
      subjectOf: subjects.uplinksOf,
      maxBatchSize: MAX_BATCH_SIZE,
      paceMs: (backlog) => Math.min(Math.max(backlog / BACKLOG_MESSAGES_PER_MS, PACE_MS.least), PACE_MS.most),
      bufferBytes: 2 * this.ingestStreams.largestMessageBytes,
      open: async (partition) => {
        await this.readings.endAbandonedCopies(partition.number);
        const memory: Memory = {
          partition,
          gateways: new Map(),
          screening: new Screening(this.config),
          contacts: new ContactBook(),
          logs: new LogRows(),
        };
        return async (delivered) => {
          await this.handle(
            memory,
            await this.deadLetters.readEach(streams.uplinks, delivered, readRawMessage),
          );
          return 'saved';
        };
      },
    });
  }

  private async handle(memory: Memory, messages: RawMessage[]): Promise<void> {
    await this.recall(memory, messages);

    const heard: Heard[] = [];
    for (const message of messages) {
      if (message.type === 'tick') {
        heard.push(message);
        continue;
      }
      const gateway = memory.gateways.get(message.code);
      if (!gateway) continue;
      const next = memory.screening.hear(message, gateway);
      heard.push(next);
      // A device list can rename sensors, so what came before it is finished under the old names.
      if (next.type === 'uplink' && next.decoded.zigbeeDevices) {
        await this.process(memory, heard);
        await this.renames.takeList(gateway, next.decoded.zigbeeDevices, next.arrivalMicros);
      }
    }
    await this.process(memory, heard);
  }

  /** Leaves in memory the present state of each of these messages' gateways that exists. */
  private async recall({ partition, gateways, contacts }: Memory, messages: RawMessage[]): Promise<void> {
    const changes = await this.changes.take(partition);
    // Arrival times are noted only in memory. Without them, backfill after a reload would pass for news.
    const forgotten = changes.flatMap(({ code }) => [...(gateways.get(code)?.sensors.values() ?? [])]);
    await this.store.keepNewestTimes(forgotten.flatMap(({ series }) => [...series.values()]));
    for (const { code, cleanup } of changes) {
      gateways.delete(code);
      if (cleanup?.type === 'erase') contacts.forget(cleanup.gatewayId);
    }

    const missing = new Set<string>();
    for (const message of messages) {
      if (message.type !== 'tick' && !gateways.has(message.code)) missing.add(message.code);
    }
    if (missing.size === 0) return;
    for (const gateway of await this.loader.withCodes([...missing])) gateways.set(gateway.code, gateway);
    await this.changes.eraseAgain([...missing].filter((code) => !gateways.has(code)));
  }

  /** Empties `heard`: decoded messages that outlived the writes would cost the collector dearly. */
  private async process({ partition, contacts, logs }: Memory, heard: Heard[]): Promise<void> {
    await this.register.learn(heard);
    const batch = new AssembledBatch(heard.splice(0), this.clock.now().getTime() * 1000, contacts, logs);

    await this.readings.store(partition.number, batch.rows);
    await this.store.storeTests(batch.tests);
    if (batch.canary) await this.store.storeCanary(partition.number, batch.canary);
    await this.publisher.publishBatch(partition, batch.entries);
    this.publisher.publishLive(batch);
    await this.store.keepNewestTimes([...batch.selfTimed]);

    const { rejections, messages } = logs.take();
    this.metrics.count(batch.uplinkCount, batch.rows.values.length, rejections);
    await this.store.countRejections(rejections);
    await this.store.logMessages(messages);
    const report = contacts.take();
    if (report) await this.store.reportContacts(partition.number, report);
  }
}
