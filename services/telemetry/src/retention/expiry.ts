import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DEFAULT_RETENTION_DAYS } from '@valvur/contracts';
import { Background, Clock, Database } from '@valvur/kit';
import { HOUR_MS, startOfHour } from '../history/hours.ts';
import { changingHistory } from '../history/changing-history.ts';

const DAY_MS = 24 * HOUR_MS;
const SERIES_PER_STEP = 100;

/** Dropping a chunk locks the whole table, and readings would queue behind a lock that is itself waiting. */
const LOCK_TIMEOUT = '200ms';
const LOCK_NOT_AVAILABLE = '55P03';

const TIMED_TABLES = { readings: 'at', test_readings: 'at', rollups: 'hour' };

/** Deletes history that is older than its company keeps. */
@Injectable()
export class Expiry implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('expiring history', HOUR_MS, () => this.expire());
  }

  /** On the hour, so that no rollup is left with half its readings. */
  cutoffFor(days: number): Date {
    return startOfHour(this.clock.after(-days * DAY_MS));
  }

  async expire(): Promise<void> {
    const { sql } = this.database;
    const groups = await sql<{ days: number; seriesIds: number[] }[]>`
      select coalesce(days, ${DEFAULT_RETENTION_DAYS}) as days, array_agg(series.id) as series_ids
      from series join gateways on gateways.id = gateway_id left join retentions using (company_id)
      group by 1`;
    await this.dropChunks(Math.max(DEFAULT_RETENTION_DAYS, ...groups.map(({ days }) => days)));
    for (const { days, seriesIds } of groups) {
      while (seriesIds.length > 0)
        await this.deleteBefore(this.cutoffFor(days), seriesIds.splice(0, SERIES_PER_STEP));
    }
  }

  /** Gives the disk back. One that is in use waits for the next round. */
  private async dropChunks(days: number): Promise<void> {
    try {
      await this.database.transaction(async () => {
        const { sql } = this.database;
        await sql`select set_config('lock_timeout', ${LOCK_TIMEOUT}, true)`;
        for (const table of ['readings', 'rollups']) {
          await sql`select drop_chunks(${table}::text::regclass, older_than => ${this.cutoffFor(days)}::timestamptz)`;
        }
      });
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === LOCK_NOT_AVAILABLE)) throw error;
    }
  }

  private deleteBefore(cutoff: Date, seriesIds: number[]): Promise<void> {
    return changingHistory(this.database, async () => {
      const { sql } = this.database;
      for (const [table, time] of Object.entries(TIMED_TABLES)) {
        await sql`delete from ${sql(table)} where series_id = any(${seriesIds}::int[]) and ${sql(time)} < ${cutoff}`;
      }
    });
  }
}
