import { Controller } from '@nestjs/common';
import {
  GatewayChanged,
  GatewayDeleted,
  GatewayRegistered,
  partitionOf,
  type Recorded,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { Runs } from '../reports/runs/runs.ts';
import { ReportService } from '../reports/saved/report.service.ts';
import { GatewayChanges } from './gateway-changes.ts';

@Controller()
export class GatewayHandler {
  constructor(
    private readonly database: Database,
    private readonly changes: GatewayChanges,
    private readonly reports: ReportService,
    private readonly runs: Runs,
  ) {}

  @OnEvent(GatewayRegistered)
  async copy({ aggregateId: id, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    const { sql } = this.database;
    const { siteId, code, name } = data;
    await sql`
      insert into gateways ${sql({ id, companyId, siteId, code, name, partition: partitionOf(code) })}
      on conflict (id) do nothing`;
  }

  @OnEvent(GatewayChanged)
  async change({ aggregateId: id, data: { name, siteId } }: Recorded<typeof GatewayChanged>): Promise<void> {
    await this.database.update('gateways', id, { name, siteId });
    if (siteId !== undefined) await this.changes.announce(this.database.sql`id = ${id}`);
  }

  /** Every query goes through `gateways`, so its data is out of reach from here on, and erased soon after. */
  @OnEvent(GatewayDeleted)
  async bury({ aggregateId: id, companyId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    const { sql } = this.database;
    await this.changes.announce(sql`id = ${id}`, { type: 'erase', gatewayId: id });
    await sql`
      with deleted as (delete from gateways where id = ${id} returning code, id)
      insert into tombstones (code, gateway_id) select code, id from deleted`;
    const sensors = await sql<{ id: string }[]>`select id from sensors where gateway_id = ${id}`;
    await this.reports.follow(companyId, new Map(sensors.map((sensor) => [sensor.id, null])));
    await this.runs.eraseAllAbout(companyId, id);
  }
}
