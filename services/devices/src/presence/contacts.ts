import { Inject, Injectable } from '@nestjs/common';
import {
  type ConnectionProblem,
  type GatewayContact,
  instantOfMicros,
  type SensorContact,
} from '@valvur/contracts';
import { Clock, CONFIG, Database, EventStore } from '@valvur/kit';
import type { DevicesConfig } from '../config.ts';
import { ConnectionDrops } from '../connections/connection-drops.ts';
import { gatewayDecider } from '../gateways/gateway.decider.ts';

interface PresenceChange {
  id: string;
  companyId: string;
  presence: 'online' | 'offline';
  atMicros: number;
}

/** What was last heard from each gateway and sensor. Nothing here brings a deleted gateway back. */
@Injectable()
export class Contacts {
  constructor(
    @Inject(CONFIG) private readonly config: DevicesConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly drops: ConnectionDrops,
    private readonly clock: Clock,
  ) {}

  /** Commands can overtake each other, so a contact decides presence only if it is the gateway's newest. */
  async recordGateways(contacts: GatewayContact[]): Promise<void> {
    if (contacts.length === 0) return;
    const { sql } = this.database;
    // Everything that changes a gateway takes this lock first, so nothing deadlocks with a deletion.
    await sql`
      select from gateways where id = any(${contacts.map(({ gatewayId }) => gatewayId)}::uuid[]) order by id for update`;
    const changes = await sql<PresenceChange[]>`
      with recorded as (
        update gateway_contacts as stored set
          at_micros = greatest(at_micros, "atMicros"),
          last_seen_at = greatest(last_seen_at, from_micros("messageMicros")),
          -- The sample commands speak SenML, whatever the gateway will be.
          dialect = coalesce(nullif(given.dialect, 'senml'), stored.dialect, given.dialect),
          facts = stored.facts || coalesce(given.facts, '{}'),
          started_at = coalesce(from_micros("startedMicros"), started_at),
          throttled_at = case when throttled is null then throttled_at else from_micros("atMicros") end
        from jsonb_to_recordset(${this.database.json(contacts)}) as given (
          "gatewayId" uuid, online boolean, "atMicros" bigint, "messageMicros" bigint,
          dialect text, facts jsonb, "startedMicros" bigint, throttled text
        )
        where gateway_id = "gatewayId"
        returning gateway_id, at_micros, at_micros = "atMicros" as is_newest,
          case when online then 'online' else 'offline' end as presence
      )
      select id, company_id, recorded.presence, at_micros from recorded join gateways on id = gateway_id
      where is_newest and gateways.presence <> recorded.presence`;

    for (const { id, companyId, presence, atMicros } of changes) {
      const at = instantOfMicros(atMicros);
      await this.store.execute(gatewayDecider, { id, companyId }, { type: 'RecordPresence', presence, at });
    }
    for (const { gatewayId, throttled, atMicros } of contacts) {
      if (throttled === 'persistently') await this.turnAway(gatewayId, atMicros);
    }
  }

  async recordSensors(contacts: SensorContact[]): Promise<void> {
    if (contacts.length === 0) return;
    await this.database.sql`
      insert into sensor_contacts as stored (sensor_id, gateway_id, last_seen_at, battery_percent, link_quality)
      select "sensorId", "gatewayId", from_micros("atMicros"), "batteryPercent", "linkQuality"
      from jsonb_to_recordset(${this.database.json(contacts)})
          as given ("sensorId" uuid, "gatewayId" uuid, "atMicros" bigint, "batteryPercent" float8, "linkQuality" float8)
        join gateways on id = "gatewayId"
      for key share of gateways
      on conflict (sensor_id) do update set
        last_seen_at = excluded.last_seen_at,
        battery_percent = coalesce(excluded.battery_percent, stored.battery_percent),
        link_quality = coalesce(excluded.link_quality, stored.link_quality)
      where excluded.last_seen_at >= stored.last_seen_at`;
  }

  /** For the gateway's page. One that knocks all the time costs one write a second. */
  async recordProblem(code: string, problem: ConnectionProblem): Promise<void> {
    await this.database.sql`
      update gateway_contacts set problem = ${problem}, problem_at = ${this.clock.now()}
      where gateway_id = (select id from gateways where code = ${code})
        and (problem is distinct from ${problem} or problem_at < ${this.clock.after(-1_000)})`;
  }

  /** The time counts from the flood, so one that is found in an old backlog cuts nobody off. */
  private async turnAway(gatewayId: string, atMicros: number): Promise<void> {
    const at = instantOfMicros(atMicros);
    const until = instantOfMicros(atMicros + this.config.FLOOD_REFUSAL_SECONDS * 1e6);
    await this.database.sql`
      update gateway_contacts set refused_until = ${until}, problem = 'flooding', problem_at = ${at}
      where gateway_id = ${gatewayId}`;
    await this.drops.drop(gatewayId);
  }
}
