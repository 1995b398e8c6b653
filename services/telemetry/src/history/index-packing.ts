import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Database, Partitions, pause } from '@valvur/kit';

const REST_MS = 10_000;

/**
 * Readings go into the middle of their index, whose pages end up two thirds full. Where chunks cannot be
 * compressed, each one's index is built anew once its week is well past, which saves a sixth of the disk.
 */
@Injectable()
export class IndexPacking implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly partitions: Partitions,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.start('packing indexes', async (signal) => {
      while (!signal.aborted) {
        // It cannot run in a transaction, so the first partition's lease chooses the replica.
        const didPack = this.partitions.owned.includes(0) && (await this.packOldest());
        if (!didPack) await pause(REST_MS, signal);
      }
    });
  }

  /** False if none is due. Readers and writers carry on meanwhile. */
  async packOldest(): Promise<boolean> {
    const { sql } = this.database;
    const indexes = await sql<{ chunkName: string; name: string; isValid: boolean }[]>`
      select chunk_name, indexrelid::regclass::text as name, indisvalid as is_valid
      from (
        select chunk_schema, chunk_name
        from timescaledb_information.chunks
          join timescaledb_information.hypertables using (hypertable_schema, hypertable_name)
        where hypertable_schema = current_schema() and hypertable_name = 'readings' and not compression_enabled
          and range_end < now() - interval '7 days' and chunk_name not in (select chunk_name from packed_chunks)
        order by range_end limit 1
      ) as oldest
        join pg_index on indrelid = format('%I.%I', chunk_schema, chunk_name)::regclass`;
    if (!indexes[0]) return false;

    for (const { name, isValid } of indexes) {
      // An invalid one is what an interrupted attempt left.
      await sql.unsafe(`${isValid ? 'reindex' : 'drop'} index concurrently ${name}`);
    }
    await sql`insert into packed_chunks values (${indexes[0].chunkName}) on conflict do nothing`;
    return true;
  }
}
