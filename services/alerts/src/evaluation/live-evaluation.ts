import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AnnounceCanary,
  type BatchEntry,
  type ReadingBatch,
  streams,
  subjects,
  TrustedReadingBatch,
} from '@valvur/contracts';
import {
  Background,
  type BatchHandler,
  CommandOutbox,
  DeadLetters,
  MEBIBYTE,
  type OwnedPartition,
  Partitions,
} from '@valvur/kit';
import { AlarmRaising } from '../alarms/alarm-raising.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { Seeding } from '../watches/seeding.ts';
import { WatchBook } from '../watches/watch-book.ts';
import { WatchChanges } from '../watches/watch-changes.ts';
import { type Progress, type StoredWatch, WatchStore } from '../watches/watch-store.ts';
import { firedCanaryIn } from './canary.ts';
import { type BatchEvaluation, evaluateBatch } from './evaluate-batch.ts';
import { SECOND, type WatchState } from './model.ts';
import { unseenEntries } from './raw-position.ts';

const DISCARD_EVERY_MS = 3_000;

/** Well inside a break in listening, or a restart of this service would look like one. */
const SAVE_EVERY = 5 * SECOND;

/** What a partition's owner keeps in memory. It is thrown away after any failure. */
interface Memory {
  partition: OwnedPartition;
  book: WatchBook<StoredWatch>;
  isLoaded: boolean;
  progress: Progress;
  savedMicros: number;
}

type Outcomes = BatchEvaluation<StoredWatch>['outcomes'];

/** Runs the rules on telemetry's batches, partition by partition. */
@Injectable()
export class LiveEvaluation implements OnApplicationBootstrap {
  constructor(
    private readonly partitions: Partitions,
    private readonly turns: CompanyTurns,
    private readonly watches: WatchStore,
    private readonly changes: WatchChanges,
    private readonly seeding: Seeding,
    private readonly raising: AlarmRaising,
    private readonly outbox: CommandOutbox,
    private readonly deadLetters: DeadLetters,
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
    let memory: Memory | undefined;
    return async (messages) => {
      memory ??= {
        partition,
        book: new WatchBook(),
        isLoaded: false,
        progress: await this.watches.progress(partition.number),
        savedMicros: 0,
      };
      const batches = await this.deadLetters.readEach(streams.readingBatches, messages, (message) =>
        TrustedReadingBatch.parse(message.json()),
      );
      await this.judge(memory, batches);
      return memory.book.isSaved ? 'saved' : 'unsaved';
    };
  }

  private async judge(memory: Memory, batches: ReadingBatch[]): Promise<void> {
    const { book, progress } = memory;
    const { entries, reached } = unseenEntries(batches, progress.position);
    const [first] = entries;
    if (!first) return book.isSaved ? undefined : this.commit(memory, [], undefined);

    await this.recall(memory, first);
    const watches = book.concernedBy(entries);
    const seeded = await this.seeding.seed(watches, first.arrivalMicros);
    const { changed, outcomes, listening } = evaluateBatch(watches, entries, progress.listening);

    const canaryMicros = firedCanaryIn(entries);

    let isUrgent = seeded.size > 0 || outcomes.length > 0 || canaryMicros !== undefined;
    for (const [watch, found] of seeded) {
      book.noteChanged(watch);
      outcomes.unshift(...found.map((outcome) => ({ watch, outcome, test: false })));
    }
    for (const [watch, { state, wakeMicros }] of changed) {
      isUrgent ||= startsOrStopsTimer(watch.state, state);
      if (state !== watch.state) book.noteChanged(watch);
      watch.state = state;
      watch.wakeMicros = wakeMicros;
    }
    memory.progress = { position: reached, listening };

    // Most messages only show that a gateway is alive. A successor learns that from the same batches.
    if (isUrgent || reached.arrivalMicros - memory.savedMicros >= SAVE_EVERY)
      await this.commit(memory, outcomes, canaryMicros);
  }

  /** Brings the watches in memory up to date with rules, sensors and maintenance. */
  private async recall(memory: Memory, { arrivalMicros }: BatchEntry): Promise<void> {
    const { partition, book, isLoaded, progress } = memory;
    const changed = await this.changes.take(partition);
    if (isLoaded && changed.length === 0) return;
    const stored = await this.watches.load(partition.number, arrivalMicros, isLoaded ? changed : undefined);
    book.replace(changed, stored, progress.listening.sinceMicros);
    memory.isLoaded = true;
  }

  /** State, position, alarms and their announcements, all or nothing. */
  private async commit(memory: Memory, outcomes: Outcomes, canaryMicros: number | undefined): Promise<void> {
    const { partition, book, progress } = memory;
    const { unsaved } = book;
    const speaking = outcomes.map(({ watch }) => watch);
    const companyIds = [...unsaved, ...speaking].map(({ companyId }) => companyId);

    await this.turns.sharing(companyIds, async () => {
      await partition.fence();
      const alive = speaking.length > 0 ? await this.watches.stillThere(speaking) : new Set();
      for (const { watch, outcome, test } of outcomes) {
        if (outcome.type === 'resolve' && book.isKeptOpenByAnother(watch)) watch.alarmId = null;
        else if (alive.has(watch.id)) await this.raising.take(watch, outcome, test);
      }
      if (canaryMicros !== undefined) {
        await this.outbox.send(AnnounceCanary, { partition: partition.number, arrivalMicros: canaryMicros });
      }
      await this.watches.save(partition.number, unsaved, progress);
    });
    book.noteSaved();
    memory.savedMicros = progress.position.arrivalMicros;
  }
}

/** Nothing may say so again, so it must outlive even the loss of the broker's disk. */
function startsOrStopsTimer(before: WatchState, after: WatchState): boolean {
  return (
    before.breach?.sinceMicros !== after.breach?.sinceMicros ||
    before.gateway?.offlineMicros !== after.gateway?.offlineMicros
  );
}
