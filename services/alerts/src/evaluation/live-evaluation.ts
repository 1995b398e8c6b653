import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type BatchEntry, instantOfMicros, streams, subjects, TrustedReadingBatch } from '@valvur/contracts';
import {
  Background,
  type BatchHandler,
  Database,
  MEBIBYTE,
  type OwnedPartition,
  Partitions,
} from '@valvur/kit';
import { AlarmService } from '../alarms/alarm.service.ts';
import { type BatchEvaluation, evaluateBatch } from './evaluate-batch.ts';
import { type RawPosition, unseenEntries } from './raw-position.ts';
import { WatchStore } from './watch-store.ts';

const DISCARD_EVERY_MS = 3_000;

/** Runs the rules on telemetry's batches, partition by partition. */
@Injectable()
export class LiveEvaluation implements OnApplicationBootstrap {
  constructor(
    private readonly partitions: Partitions,
    private readonly database: Database,
    private readonly watches: WatchStore,
    private readonly alarms: AlarmService,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.partitions.start({
      stream: streams.readingBatches,
      subjectOf: subjects.readingBatch,
      maxBatchSize: 64,
      bufferBytes: 2 * MEBIBYTE,
      open: (partition) => this.open(partition),
    });
    // A batch mixes gateways, so this is what erases a deleted one's readings from the broker.
    this.background.repeat('discarding judged batches', DISCARD_EVERY_MS, () =>
      this.partitions.discardHandled(streams.readingBatches),
    );
  }

  private open(partition: OwnedPartition): BatchHandler {
    let position: RawPosition | undefined;

    return async (messages) => {
      position ??= await this.watches.position(partition.number);
      const batches = messages.map((message) => TrustedReadingBatch.parse(message.json()));
      const { entries, reached } = unseenEntries(batches, position);

      const watches = await this.watches.watching(partition.number, sensorsIn(entries));
      const evaluation = evaluateBatch(watches, entries);
      // Entries that changed nothing would change nothing a second time, so they need no write.
      if (evaluation.states.size > 0 || evaluation.outcomes.length > 0)
        await this.commit(partition, evaluation, reached);
      position = reached;
    };
  }

  private commit(
    partition: OwnedPartition,
    { states, outcomes }: BatchEvaluation,
    reached: RawPosition,
  ): Promise<void> {
    return this.database.transaction(async () => {
      await partition.fence();
      const ruleIds = [...states.keys(), ...outcomes.map(({ watch }) => watch.id)];
      const alive = await this.watches.hold(ruleIds);
      await this.watches.save(
        partition.number,
        new Map([...states].filter(([id]) => alive.has(id))),
        reached,
      );
      for (const { watch, outcome, test } of outcomes.filter(({ watch }) => alive.has(watch.id))) {
        const at = instantOfMicros(outcome.atMicros);
        if (outcome.type === 'fire') await this.alarms.fire(watch, outcome.value, at, test);
        else await this.alarms.resolve(watch, outcome.value, at);
      }
    });
  }
}

function sensorsIn(entries: BatchEntry[]): string[] {
  const sensorIds = new Set<string>();
  for (const entry of entries) {
    if (entry.type === 'uplink') for (const [sensorId] of entry.readings) sensorIds.add(sensorId);
    if (entry.type === 'test') sensorIds.add(entry.reading[0]);
  }
  return [...sensorIds];
}
