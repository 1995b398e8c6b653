import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Database, Log } from '@valvur/kit';

/** Turns compression on where TimescaleDB's edition has it. Checked at each start, since an edition can change. */
@Injectable()
export class Compression implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.database.exclusively('compression', async () => {
      const { sql } = this.database;
      const uncompressed = await sql`
        select from timescaledb_information.hypertables
        where hypertable_schema = current_schema() and hypertable_name = 'readings' and not compression_enabled
          and current_setting('timescaledb.license') = 'timescale'`;
      if (uncompressed.length === 0) return;

      await sql`
        alter table readings set (
          timescaledb.compress, timescaledb.compress_segmentby = 'series_id', timescaledb.compress_orderby = 'at desc'
        )`;
      // Well past the three days that a backlog can span, so late readings seldom meet a compressed chunk.
      await sql`select add_compression_policy('readings', interval '7 days', if_not_exists => true)`;
      this.log.info('Turned compression on');
    });
  }
}
