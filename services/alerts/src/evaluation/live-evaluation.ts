import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { streams, subjects, TrustedReadingBatch } from '@valvur/contracts';
import { Background, type BatchHandler, MEBIBYTE, type OwnedPartition, Partitions } from '@valvur/kit';
import { AlarmRaising } from '../alarms/alarm-raising.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { Seeding } from '../watches/seeding.ts';
import { type Progress, type StoredWatch, WatchStore } from '../watches/watch-store.ts';
import { type BatchEvaluation, evaluateBatch } from './evaluate-batch.ts';
import { SECOND } from './model.ts';
import { unseenEntries } from './raw-position.ts';

const DISCARD_EVERY_MS = 3_000;

/** Well inside a break in listening, or a restart of this service would look like one. */
const SAVE_PROGRESS_EVERY = 10 * SECOND;

/** Runs the rules on telemetry's batches, partition by partition. */
@Injectable()
export class LiveEvaluation implements OnApplicationBootstrap {
  constructor(
    private readonly partitions: Partitions,
    private readonly turns: CompanyTurns,
    private readonly watches: WatchStore,
    private readonly seeding: Seeding,
    private readonly raising: AlarmRaising,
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
    let progress: Progress | undefined;
    let savedMicros = 0;

    return async (messages) => {
      progress ??= await this.watches.progress(partition.number);
      const batches = messages.map((message) => TrustedReadingBatch.parse(message.json()));
      const { entries, reached } = unseenEntries(batches, progress.position);
      const [first] = entries;
      if (!first) return;

      const watches = await this.watches.concernedBy(partition.number, entries);
      const seeded = await this.seeding.seed(watches, first.arrivalMicros);
      const evaluation = evaluateBatch(watches, entries, progress.listening);
      for (const [watch, outcomes] of seeded) {
        if (!evaluation.changed.has(watch)) evaluation.changed.set(watch, watch);
        evaluation.outcomes.unshift(...outcomes.map((outcome) => ({ watch, outcome, test: false })));
      }

      const next = { position: reached, listening: evaluation.listening };
      // Entries that changed nothing would change nothing a second time, so they need no write.
      const isNews = evaluation.changed.size > 0 || evaluation.outcomes.length > 0;
      if (isNews || reached.arrivalMicros - savedMicros >= SAVE_PROGRESS_EVERY) {
        await this.commit(partition, evaluation, next);
        savedMicros = reached.arrivalMicros;
      }
      progress = next;
    };
  }

  /** State, position, alarms and their announcements, all or nothing. */
  private commit(
    partition: OwnedPartition,
    { changed, outcomes }: BatchEvaluation<StoredWatch>,
    progress: Progress,
  ): Promise<void> {
    const touched = [...changed.keys(), ...outcomes.map(({ watch }) => watch)];
    return this.turns.sharing(
      touched.map(({ companyId }) => companyId),
      async () => {
        await partition.fence();
        const alive = outcomes.length > 0 ? await this.watches.stillThere(touched) : new Set();
        for (const { watch, outcome, test } of outcomes) {
          if (alive.has(watch.id)) await this.raising.take(watch, outcome, test);
        }
        await this.watches.save(partition.number, changed, progress);
      },
    );
  }
}
