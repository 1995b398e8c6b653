import { Injectable } from '@nestjs/common';
import {
  type ChangeRetention,
  DEFAULT_RETENTION_DAYS,
  type Retention,
  type RetentionImpact,
} from '@valvur/contracts';
import { Database, DomainError, EventStore } from '@valvur/kit';
import { GatewayChanges } from '../gateways/gateway-changes.ts';
import { Expiry } from './expiry.ts';
import { retentionDecider } from './retention.decider.ts';

@Injectable()
export class RetentionService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly changes: GatewayChanges,
    private readonly expiry: Expiry,
  ) {}

  async get(companyId: string): Promise<Retention> {
    const [chosen] = await this.database.sql<
      Retention[]
    >`select days from retentions where company_id = ${companyId}`;
    return chosen ?? { days: DEFAULT_RETENTION_DAYS };
  }

  /** Counted from the rollups, and from readings for the hours that have none yet. */
  async impact(companyId: string, days: number): Promise<RetentionImpact> {
    const before = this.expiry.cutoffFor(days);
    const [impact] = await this.database.sql<[Omit<RetentionImpact, 'before'>]>`
      with own as (
        select series.id as series_id, sensor_id from series join gateways on gateways.id = gateway_id
        where company_id = ${companyId}
      ),
      stale as (select distinct series_id, sensor_id, hour from own join stale_hours using (series_id) where hour < ${before}),
      hours as (
        select sensor_id, hour, count from own join rollups using (series_id)
        where hour < ${before} and not exists (select from stale where (series_id, hour) = (own.series_id, rollups.hour))
        union all
        select sensor_id, hour, count from stale cross join lateral summarise(series_id, hour, hour + interval '1 hour')
      )
      select coalesce(sum(count), 0) as readings, count(distinct sensor_id) as sensors, min(hour) as oldest_at from hours`;
    return { before: before.toISOString(), ...impact };
  }

  async change(companyId: string, { days, acceptLoss }: ChangeRetention): Promise<Retention> {
    if (!acceptLoss && days < (await this.get(companyId)).days) {
      const { readings, before } = await this.impact(companyId, days);
      const detail = `${readings} readings before ${before} would be deleted; send \`acceptLoss\` to go on`;
      if (readings > 0) throw new DomainError('would_delete_readings', detail);
    }
    await this.database.transaction(async () => {
      await this.store.execute(retentionDecider, { id: companyId, companyId }, { days });
      await this.changes.announce(this.database.sql`company_id = ${companyId}`);
    });
    return { days };
  }
}
