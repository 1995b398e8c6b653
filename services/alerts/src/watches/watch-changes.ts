import { Injectable } from '@nestjs/common';
import { Database, type OwnedPartition, type SqlFragment } from '@valvur/kit';

/**
 * How any replica tells a partition's owner that what it remembers of a gateway's watches is out of date.
 * The owner looks before each batch, so a rule judges every batch that begins after it was saved.
 */
@Injectable()
export class WatchChanges {
  constructor(private readonly database: Database) {}

  /** Announces a change to the watches that match a condition on the table `watches`. */
  async announce(which: SqlFragment): Promise<void> {
    await this.database.sql`
      insert into watch_changes (partition, gateway_id) select distinct partition, gateway_id from watches where ${which}`;
  }

  /** The gateways whose watches the owner must now read again. */
  async take(partition: OwnedPartition): Promise<string[]> {
    const waiting = await this.database
      .sql`select from watch_changes where partition = ${partition.number} limit 1`;
    if (waiting.length === 0) return [];

    return this.database.transaction(async () => {
      await partition.fence();
      const taken = await this.database.sql<{ gatewayId: string }[]>`
        delete from watch_changes where partition = ${partition.number} returning gateway_id`;
      return [...new Set(taken.map(({ gatewayId }) => gatewayId))];
    });
  }
}
