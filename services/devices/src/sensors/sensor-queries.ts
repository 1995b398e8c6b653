import { Injectable } from '@nestjs/common';
import { LOW_BATTERY_PERCENT, type Page, type Sensor, type SensorQuery } from '@valvur/contracts';
import {
  Clock,
  Database,
  DomainError,
  listPage,
  type Member,
  type Reach,
  type SqlFragment,
} from '@valvur/kit';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { silenceLimitOf } from '../presence/silence.ts';
import type { SensorMake } from './sensor-traits.ts';

@Injectable()
export class SensorQueries {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayQueries,
    private readonly clock: Clock,
  ) {}

  async get(caller: Reach, id: string): Promise<Sensor> {
    const [sensor] = await this.database.sql<Sensor[]>`${this.sensorsOf(caller)} and sensors.id = ${id}`;
    if (!sensor) throw new DomainError('sensor_not_found');
    return sensor;
  }

  async list(caller: Member, query: SensorQuery): Promise<Page<Sensor>> {
    if (query.gatewayId) await this.gateways.get(caller, query.gatewayId);
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        ${this.sensorsOf(caller)}
        and hidden = ${query.hidden}
        ${query.gatewayId ? sql`and sensors.gateway_id = ${query.gatewayId}` : sql`and status <> 'retired'`}
        ${query.state ? sql`and ${this.inState(query.state)}` : sql``}
        ${query.switchable === undefined ? sql`` : sql`and switchable = ${query.switchable}`}
        ${this.database.andEquals('site_id', query.siteId)}
        ${this.database.andEquals('category', query.category)}`,
      {
        sortable: { name: 'text', gatewayName: 'text', lastSeenAt: 'time' },
        searched: ['name', 'key', 'gatewayName'],
      },
    );
  }

  async makeOf(id: string): Promise<SensorMake | undefined> {
    const [make] = await this.database.sql<SensorMake[]>`
      select key, source, switch_property, kinds, category from sensors where id = ${id}`;
    return make;
  }

  /** What `inState` reads. */
  get tables(): SqlFragment {
    return this.database.sql`
      sensors
        join gateways on gateways.id = sensors.gateway_id
        left join sensor_contacts on sensor_id = sensors.id`;
  }

  inState(state: NonNullable<SensorQuery['state']>): SqlFragment {
    const { sql } = this.database;
    switch (state) {
      case 'stale':
        // By the clock: whoever is at fault, an old value must not look fresh.
        return sql`(${this.lastSeenAt} + ${silenceLimitOf(this.database, this.intervalSeconds)} < ${this.clock.now()})`;
      case 'low_battery':
        return sql`coalesce(battery_percent <= ${LOW_BATTERY_PERCENT}, false)`;
      case 'needs_category':
        return sql`needs_category`;
      case 'needs_attention':
        return sql`(
          status = 'active'
          and (needs_category or ${this.inState('low_battery')} or presence = 'online' and ${this.inState('stale')})
        )`;
    }
  }

  /** A sensor exists because it reported, even before its first contact is recorded. */
  private get lastSeenAt(): SqlFragment {
    return this.database.sql`coalesce(last_seen_at, sensors.created_at)`;
  }

  private get intervalSeconds(): SqlFragment {
    return this.database.sql`coalesce(sensors.expected_interval_seconds, default_interval_seconds)`;
  }

  private sensorsOf(caller: Reach): SqlFragment {
    return this.database.sql`
      select
        sensors.id, sensors.gateway_id, key, sensors.name, source, category, needs_category, kinds,
        switchable, hidden, calibrations, battery_percent, link_quality, sensors.created_at,
        gateways.name as gateway_name,
        sites.id as site_id,
        sites.name as site_name,
        ${this.intervalSeconds} as expected_interval_seconds,
        sensors.expected_interval_seconds is not null as has_own_interval,
        date_trunc('milliseconds', ${this.lastSeenAt}) as last_seen_at,
        ${this.inState('stale')} as stale
      from ${this.tables} left join sites on sites.id = site_id
      where sensors.company_id = ${caller.companyId} ${this.database.andVisibleTo(caller, 'gateways')}`;
  }
}
