import { Injectable } from '@nestjs/common';
import type { FleetSummary } from '@valvur/contracts';
import { Database, type Member, type SqlFragment } from '@valvur/kit';
import { GatewayQueries } from '../gateways/gateway-queries.ts';
import { SensorQueries } from '../sensors/sensor-queries.ts';

type GatewayCounts = FleetSummary['gateways'] & Pick<FleetSummary, 'lastSeenAt'>;

@Injectable()
export class FleetService {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayQueries,
    private readonly sensors: SensorQueries,
  ) {}

  async summary(caller: Member, siteId: string | undefined): Promise<FleetSummary> {
    const { sql } = this.database;
    const inFleet = (): SqlFragment => sql`
      status <> 'retired' ${this.database.andVisibleTo(caller, 'gateways')} ${this.database.andEquals('site_id', siteId)}`;
    const countActive = (presence: string): SqlFragment =>
      sql`count(*) filter (where status = 'active' and presence = ${presence})`;

    const [[{ lastSeenAt, ...gateways }], [sensors]] = await Promise.all([
      sql<[GatewayCounts]>`
        select
          count(*) as total,
          ${countActive('online')} as online,
          ${countActive('not_reporting')} as not_reporting,
          ${countActive('offline')} as offline,
          ${countActive('waiting')} as waiting,
          count(*) filter (where status = 'inactive') as inactive,
          count(*) filter (where ${this.gateways.needsAttention}) as need_attention,
          max(last_seen_at) as last_seen_at
        from gateways join gateway_contacts on gateway_id = id
        where ${inFleet()}`,
      sql<[FleetSummary['sensors']]>`
        select count(*) as total, count(*) filter (where ${this.sensors.inState('needs_attention')}) as need_attention
        from ${this.sensors.tables}
        where not hidden and ${inFleet()}`,
    ]);
    return { gateways, sensors, lastSeenAt };
  }
}
