import type { EventEnvelope, RebuiltTable } from '@valvur/contracts';
import type { Database } from '../database/database.ts';
import { type EventLog, REBUILD_LOCK } from './event-log.ts';
import type { Projection } from './projection.ts';

const REBUILD_PAGE = 1_000;

export interface RebuildOptions {
  /** Compares, and keeps the live rows. */
  checkOnly?: boolean;
  onProgress?: (eventsDone: number, total: number) => void;
}

/** The read models that a service keeps of its own events. */
export class ReadModels {
  constructor(
    private readonly database: Database,
    private readonly log: EventLog,
    private readonly projections: readonly Projection[],
  ) {}

  async apply(event: EventEnvelope): Promise<void> {
    for (const projection of this.projections) await projection.apply(event, this.database);
  }

  /** Readers see the old rows until it commits. Requests that write are refused, and other writers wait. Says how each table differed from the live one. */
  rebuild({ checkOnly = false, onProgress }: RebuildOptions = {}): Promise<RebuiltTable[]> {
    const tables = this.projections.flatMap((projection) => projection.tables);
    return this.database.exclusively(REBUILD_LOCK, async () => {
      const { sql } = this.database;
      await sql`lock table events in share mode`;
      await this.log.sequenceCommitted();
      await sql`savepoint live`;
      for (const table of tables.toReversed()) await this.setAside(table);
      await this.replay(onProgress);
      for (const { afterRebuild } of this.projections) await afterRebuild?.(this.database);

      const compared: RebuiltTable[] = [];
      for (const table of tables) compared.push(await this.compare(table));
      if (checkOnly) await sql`rollback to savepoint live`;
      return compared;
    });
  }

  /** As text, since not every type of column can be compared. */
  private async setAside(table: string): Promise<void> {
    const { sql } = this.database;
    await sql`
      create temporary table ${sql(`live_${table}`)} on commit drop
      as select live::text as content from ${sql(table)} as live`;
    await sql`delete from ${sql(table)}`;
  }

  private async replay(onProgress: RebuildOptions['onProgress']): Promise<void> {
    const [{ total }] = await this.database.sql<
      [{ total: number }]
    >`select count(*) as total from event_sequence`;
    for (let done = 0; done < total; done += REBUILD_PAGE) {
      onProgress?.(done, total);
      for (const event of await this.log.after(done, REBUILD_PAGE)) await this.apply(event);
    }
    onProgress?.(total, total);
  }

  private async compare(table: string): Promise<RebuiltTable> {
    const { sql } = this.database;
    const [counts] = await sql<[Omit<RebuiltTable, 'table'>]>`
      with rebuilt as (select fresh::text as content from ${sql(table)} as fresh),
        live as (select content from ${sql(`live_${table}`)})
      select
        (select count(*) from rebuilt) as rows,
        (select count(*) from ((table rebuilt except all table live) union all (table live except all table rebuilt)) as odd)
          as differing`;
    return { table, ...counts };
  }
}
