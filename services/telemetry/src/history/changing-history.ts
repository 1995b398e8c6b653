import type { Database } from '@valvur/kit';

/** A transaction for whatever writes rollups or deletes history, so that neither undoes the other. */
export function changingHistory<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  return database.exclusively('history', async () => {
    // Where chunks are compressed, TimescaleDB would otherwise refuse a large change, at every try.
    await database.sql`select set_config('timescaledb.max_tuples_decompressed_per_dml_transaction', '0', true)`;
    return work();
  });
}
