import { Injectable } from '@nestjs/common';
import { partitionOf } from '@valvur/contracts';
import { Database, type OwnedPartition, type SqlFragment, Wakeup } from '@valvur/kit';

/** Work that must not begin while a partition's owner could still store readings the old way. */
export type Cleanup =
  { type: 'erase'; gatewayId: string } | { type: 'merge'; sensorId: string; intoId: string };

interface GatewayChange {
  id: number;
  code: string;
  cleanup: Cleanup | null;
}

/** How any replica tells a partition's owner that what it remembers of a gateway is out of date. */
@Injectable()
export class GatewayChanges {
  /** Called when a clean-up may begin. */
  readonly released = new Wakeup();

  constructor(private readonly database: Database) {}

  /** Announces a change to the gateways that match a condition on the table `gateways`. */
  async announce(which: SqlFragment, cleanup?: Cleanup): Promise<void> {
    await this.database.sql`
      insert into gateway_changes (partition, code, cleanup)
      select partition, code, ${cleanup ? this.database.json(cleanup) : null} from gateways where ${which}`;
  }

  /** For messages that arrive after their gateway was deleted. */
  async eraseAgain(codes: string[]): Promise<void> {
    for (const code of codes) {
      await this.database.sql`
        insert into gateway_changes (partition, code, cleanup)
        select ${partitionOf(code)}, code, jsonb_build_object('type', 'erase', 'gatewayId', gateway_id)
        from tombstones where code = ${code}`;
    }
  }

  /** The gateways that the owner must forget before its next batch. */
  async take(partition: OwnedPartition): Promise<GatewayChange[]> {
    const unseen = await this.database.sql<GatewayChange[]>`
      select id, code, cleanup from gateway_changes where partition = ${partition.number} and not seen`;
    if (unseen.length === 0) return [];

    const ids = unseen.map(({ id }) => id);
    await this.database.transaction(async () => {
      const { sql } = this.database;
      await partition.fence();
      await sql`delete from gateway_changes where id = any(${ids}::bigint[]) and cleanup is null`;
      await sql`update gateway_changes set seen = true where id = any(${ids}::bigint[])`;
    });
    this.released.call();
    return unseen;
  }
}
