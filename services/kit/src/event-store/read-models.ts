import type { EventEnvelope } from '@valvur/contracts';
import type { Database } from '../database/database.ts';
import type { EventLog } from './event-log.ts';
import type { Projection } from './projection.ts';

const REBUILD_PAGE = 1_000;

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

  /** Readers see the old rows until it commits; writers wait. */
  rebuild(): Promise<void> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      await sql`lock table events in share mode`;
      await this.log.sequenceCommitted();
      for (const table of this.projections.flatMap(({ tables }) => tables).toReversed()) {
        await sql`delete from ${sql(table)}`;
      }
      for (let done = 0; ; done += REBUILD_PAGE) {
        const events = await this.log.after(done, REBUILD_PAGE);
        for (const event of events) await this.apply(event);
        if (events.length < REBUILD_PAGE) return;
      }
    });
  }
}
