import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, Database, Partitions } from '@valvur/kit';
import { changingHistory } from '../history/changing-history.ts';
import { IngestStreams } from '../ingest/ingest-streams.ts';
import { type Cleanup, GatewayChanges } from './gateway-changes.ts';

const REST_MS = 5_000;

const TABLES_BY_SERIES = ['readings', 'test_readings', 'rollups', 'stale_hours', 'meter_changes'];
const TABLES_BY_GATEWAY = [
  'sensors',
  'zigbee_device_lists',
  'newest_times',
  'rejections',
  'gateway_messages',
  'standing_changes',
];

/** Erases deleted gateways and merges replaced sensors, a series at a time. Each step can be repeated. */
@Injectable()
export class Cleanups implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly changes: GatewayChanges,
    private readonly partitions: Partitions,
    private readonly streams: IngestStreams,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('cleaning up', REST_MS, () => this.cleanUp(), this.changes.released);
  }

  private async cleanUp(): Promise<void> {
    const { sql } = this.database;
    const due = await sql<{ id: number; code: string; cleanup: Cleanup }[]>`
      select id, code, cleanup from gateway_changes
      where seen and partition = any(${this.partitions.owned}::int[])
      order by id`;
    for (const { id, code, cleanup } of due) {
      if (cleanup.type === 'erase') await this.erase(cleanup.gatewayId, code);
      else await this.merge(cleanup.sensorId, cleanup.intoId);
      await sql`delete from gateway_changes where id = ${id}`;
    }
  }

  private async erase(gatewayId: string, code: string): Promise<void> {
    const { sql } = this.database;
    await this.streams.purge(code);
    for (const { id } of await sql<{ id: number }[]>`select id from series where gateway_id = ${gatewayId}`) {
      await changingHistory(this.database, () => this.deleteSeries(id));
    }
    for (const table of TABLES_BY_GATEWAY)
      await sql`delete from ${sql(table)} where gateway_id = ${gatewayId}`;
  }

  private async merge(sensorId: string, intoId: string): Promise<void> {
    await this.database.sql`
      insert into series (gateway_id, sensor_id, kind) select gateway_id, ${intoId}, kind from series
      where sensor_id = ${sensorId}
      on conflict do nothing`;
    const moves = await this.database.sql<{ fromId: number; toId: number }[]>`
      select merged.id as from_id, kept.id as to_id from series as merged join series as kept using (kind)
      where merged.sensor_id = ${sensorId} and kept.sensor_id = ${intoId}`;

    for (const { fromId, toId } of moves) {
      await changingHistory(this.database, async () => {
        // While two meters measured the same thing, only the old one counts.
        await this.database.sql`
          with moved as (
            insert into readings (series_id, at, value, backfill) select ${toId}, at, value, backfill from readings
            where series_id = ${fromId} and at > all (select at from meter_changes where series_id = ${toId})
            on conflict do nothing
            returning at
          )
          insert into stale_hours select distinct ${toId}::int, date_trunc('hour', at) from moved`;
        await this.deleteSeries(fromId);
      });
    }
  }

  private async deleteSeries(id: number): Promise<void> {
    const { sql } = this.database;
    for (const table of TABLES_BY_SERIES) await sql`delete from ${sql(table)} where series_id = ${id}`;
    await sql`delete from series where id = ${id}`;
  }
}
