import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import { Database, type SqlFragment } from '@valvur/kit';
import type { ReadingRows } from './reading-rows.ts';
import { arrayOf, binaryCopyOf } from './row-formats.ts';

/** Below this many readings, a transaction's round trips cost more than COPY saves. */
const COPY_FROM_ROWS = 500;

/** Stores each reading once, together with what says that its hour and its gateway have news. */
@Injectable()
export class ReadingStore {
  constructor(private readonly database: Database) {}

  /**
   * Call on taking a partition. An owner that froze or was cut off in the middle of a COPY holds the very rows
   * that come again, and no timeout of PostgreSQL's ends a COPY that waits for its client.
   */
  async endAbandonedCopies(partition: number): Promise<void> {
    await this.database.sql`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and usename = current_user
        and state = 'active' and query = ${copyStatementOf(partition)}`;
  }

  async store(partition: number, rows: ReadingRows): Promise<void> {
    if (rows.values.length === 0) return;
    if (rows.values.length < COPY_FROM_ROWS) return this.insert(rows);
    try {
      await this.copy(partition, rows);
    } catch {
      // COPY cannot skip a reading that is stored already. How it fails then depends on whether the chunk is
      // compressed, and any other fault will show here again.
      await this.insert(rows);
    }
  }

  private copy(partition: number, rows: ReadingRows): Promise<void> {
    return this.database.transaction(async () => {
      const { sql } = this.database;
      const copy = sql.unsafe(copyStatementOf(partition));
      await pipeline([binaryCopyOf(rows)], await copy.writable());
      await sql`${this.withMarks(rows)} select`;
    });
  }

  private async insert(rows: ReadingRows): Promise<void> {
    const { seriesIds, micros, values, backfill } = rows;
    await this.database.sql`
      ${this.withMarks(rows)}
      insert into readings (series_id, at, value, backfill)
      select series_id, from_micros(micros), value, backfill
      from unnest(
        ${arrayOf(seriesIds)}::text::int[], ${arrayOf(micros)}::text::bigint[],
        ${arrayOf(values)}::text::float8[], ${arrayOf(backfill)}::text::boolean[]
      ) as reading (series_id, micros, value, backfill)
      on conflict do nothing`;
  }

  private withMarks({ stale, newestMicros }: ReadingRows): SqlFragment {
    const gateways = [...newestMicros.keys()];
    return this.database.sql`
      with marked as (
        insert into stale_hours (series_id, hour)
        select series_id, to_timestamp(hour * 3600)
        from unnest(${arrayOf(stale.seriesIds)}::text::int[], ${arrayOf(stale.hours)}::text::bigint[]) as mark (series_id, hour)
      ),
      noted as (
        insert into newest_times as stored (gateway_id, company_id, micros)
        select * from unnest(
          ${arrayOf(gateways.map(({ id }) => id))}::text::uuid[],
          ${arrayOf(gateways.map(({ companyId }) => companyId))}::text::uuid[],
          ${arrayOf([...newestMicros.values()])}::text::bigint[]
        )
        on conflict (gateway_id) do update set micros = greatest(stored.micros, excluded.micros)
      )`;
  }
}

export function copyStatementOf(partition: number): string {
  return `copy readings (series_id, at, value, backfill) from stdin (format binary) -- partition ${partition}`;
}
