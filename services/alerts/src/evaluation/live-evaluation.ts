import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type BatchEntry, instantOfMicros, streams, subjects, TrustedReadingBatch } from '@valvur/contracts';
import { type BatchHandler, Database, MEBIBYTE, type OwnedPartition, Partitions } from '@valvur/kit';
import { AlarmService } from '../alarms/alarm.service.ts';
import { type BatchEvaluation, evaluateBatch } from './evaluate-batch.ts';
import { type RawPosition, unseenEntries } from './raw-position.ts';
import { WatchStore } from './watch-store.ts';

/** Runs the rules on telemetry's batches, partition by partition. */
@Injectable()
export class LiveEvaluation implements OnApplicationBootstrap {
  constructor(
    private readonly partitions: Partitions,
    private readonly database: Database,
    private readonly watches: WatchStore,
    private readonly alarms: AlarmService,
  ) {}

  onApplicationBootstrap(): void {
    this.partitions.start({
      stream: streams.readingBatches,
      subjectOf: subjects.readingBatch,
      maxBatchSize: 64,
      bufferBytes: 2 * MEBIBYTE,
      open: (partition) => this.open(partition),
    });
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
      if (evaluation.states.size > 0) await this.commit(partition, evaluation, reached);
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
      await this.watches.save(partition.number, states, reached);
      for (const { watch, outcome } of outcomes) {
        const at = instantOfMicros(outcome.atMicros);
        if (outcome.type === 'fire') await this.alarms.fire(watch, outcome.value, at);
        else await this.alarms.resolve(watch, at);
      }
    });
  }
}

function sensorsIn(entries: BatchEntry[]): string[] {
  const sensorIds = new Set<string>();
  for (const entry of entries) {
    if (entry.type === 'uplink') for (const [sensorId] of entry.readings) sensorIds.add(sensorId);
  }
  return [...sensorIds];
}
