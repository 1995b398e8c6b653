import { Injectable } from '@nestjs/common';
import type { Page, Screen, ScreenQuery } from '@valvur/contracts';
import {
  Database,
  DomainError,
  EventFeeds,
  listPage,
  type Reach,
  type SqlFragment,
  Vault,
} from '@valvur/kit';

type ScreenRow = Omit<Screen, 'code'> & { sealedCode: string };

@Injectable()
export class ScreenQueries {
  constructor(
    private readonly database: Database,
    private readonly feeds: EventFeeds,
    private readonly vault: Vault,
  ) {}

  async list(caller: Reach, query: ScreenQuery): Promise<Page<Screen>> {
    const { items, nextCursor } = await listPage<ScreenRow>(this.database.sql, query, this.seenBy(caller), {
      sortable: { name: 'text', location: 'text', createdAt: 'time' },
      searched: ['name', 'location'],
    });
    return { items: await Promise.all(items.map((row) => this.opened(row))), nextCursor };
  }

  async get(caller: Reach, id: string): Promise<Screen> {
    const [row] = await this.database.sql<ScreenRow[]>`${this.seenBy(caller)} and screens.id = ${id}`;
    if (!row) throw new DomainError('screen_not_found');
    return this.opened(row);
  }

  async hasSensors(caller: Reach, sensorIds: string[]): Promise<boolean> {
    const found = await this.database.sql`
      select from sensors join gateways on gateways.id = gateway_id
      where sensors.id = any(${sensorIds}::uuid[]) ${this.database.andVisibleTo(caller, 'gateways')}`;
    return found.length === sensorIds.length;
  }

  async assertSensors(caller: Reach, sensorIds: string[]): Promise<void> {
    const areThere = await this.feeds.upToDate('devices', () => this.hasSensors(caller, sensorIds), Boolean);
    if (!areThere) throw new DomainError('sensor_not_found');
  }

  private async opened({ sealedCode, ...screen }: ScreenRow): Promise<Screen> {
    return { ...screen, code: await this.vault.open(sealedCode) };
  }

  /** Its code opens all its sensors, so a member must reach them all. */
  private seenBy({ companyId, siteIds }: Reach): SqlFragment {
    const { sql } = this.database;
    return sql`
      select screens.id, screens.name, location, language, sound, sensor_ids, created_at, sealed_code, shown.sensors
      from screens
        join screen_codes on screen_id = screens.id
        cross join lateral (
          select array_agg(site_id) as site_ids, coalesce(
            jsonb_agg(jsonb_build_object('id', id, 'name', sensors.name, 'gatewayName', gateway.name) order by place),
            '[]'
          ) as sensors
          from unnest(sensor_ids) with ordinality as chosen (id, place)
            join sensors using (id)
            cross join lateral (select name, site_id from gateways where gateways.id = gateway_id) as gateway
        ) as shown
      where company_id = ${companyId} ${siteIds ? sql`and shown.site_ids <@ ${siteIds}::uuid[]` : sql``}`;
  }
}
