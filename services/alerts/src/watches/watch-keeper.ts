import { Injectable } from '@nestjs/common';
import type { EndReason } from '@valvur/contracts';
import { Clock, Database, type SqlFragment } from '@valvur/kit';
import { AlarmRaising } from '../alarms/alarm-raising.ts';
import { Subjects } from './subjects.ts';
import { WatchChanges } from './watch-changes.ts';

interface DroppedWatch {
  alarmId: string | null;
}

/** Keeps one watch for each active rule and each of its subjects. Call in the company's turn. */
@Injectable()
export class WatchKeeper {
  constructor(
    private readonly database: Database,
    private readonly subjects: Subjects,
    private readonly changes: WatchChanges,
    private readonly raising: AlarmRaising,
    private readonly clock: Clock,
  ) {}

  startRule(ruleId: string): Promise<void> {
    const { sql } = this.database;
    return this.reconcile(sql`rules.id = ${ruleId}`, sql`rule_id = ${ruleId}`, this.clock.now());
  }

  async stopRule(ruleId: string, reason: EndReason): Promise<void> {
    await this.closeAlarmsOf(await this.drop(this.database.sql`rule_id = ${ruleId}`), reason);
  }

  /** For a gateway that is erased, alarms and all. */
  async forgetGateway(gatewayId: string): Promise<void> {
    await this.drop(this.database.sql`gateway_id = ${gatewayId}`);
  }

  /** After a gateway was added, moved or turned on or off, or its sensors changed. */
  followGateway(companyId: string | null, gatewayId: string, since = this.clock.now()): Promise<void> {
    const { sql } = this.database;
    const wanted = sql`
      gateways.id = ${gatewayId} and rules.id = any(array(
        select id from rules where company_id = ${companyId} and scope in ('site', 'company')
        union all select id from rules where gateway_id = ${gatewayId}
        union all select rules.id from sensors join rules on sensor_id = sensors.id where sensors.gateway_id = ${gatewayId}
      ))`;
    return this.reconcile(wanted, sql`gateway_id = ${gatewayId}`, since);
  }

  /** After a change to what watches go by: maintenance, a zone, an interval or a name. */
  refresh(column: 'company_id' | 'gateway_id' | 'sensor_id', id: string | null): Promise<void> {
    const { sql } = this.database;
    return this.changes.announce(sql`${sql(column)} = ${id}`);
  }

  private async drop(which: SqlFragment): Promise<DroppedWatch[]> {
    await this.changes.announce(which);
    return this.database.sql<DroppedWatch[]>`delete from watches where ${which} returning alarm_id`;
  }

  private async reconcile(amongWanted: SqlFragment, amongWatches: SqlFragment, since: Date): Promise<void> {
    const dropped = await this.database.sql<DroppedWatch[]>`
      with wanted as (
        select rules.company_id, rules.id as rule_id, gateways.id as gateway_id, sensors.id as sensor_id, partition,
          (extract(epoch from greatest(rules.created_at, ${since})) * 1000000)::bigint as active_micros
        from rules ${this.subjects.inScope}
        where rules.active and ${this.subjects.isMatch} and ${amongWanted}
      ),
      added as (
        insert into watches (company_id, rule_id, gateway_id, sensor_id, partition, active_micros)
        select * from wanted
        on conflict do nothing
      ),
      announced as (
        insert into watch_changes (partition, gateway_id)
        select partition, gateway_id from wanted union select partition, gateway_id from watches where ${amongWatches}
      )
      delete from watches
      where ${amongWatches}
        and (rule_id, coalesce(sensor_id, gateway_id)) not in (select rule_id, coalesce(sensor_id, gateway_id) from wanted)
      returning alarm_id`;
    await this.closeAlarmsOf(dropped, 'no_longer_watched');
  }

  /** A dead gateway's alarm stays until no rule holds it. */
  private async closeAlarmsOf(dropped: DroppedWatch[], reason: EndReason): Promise<void> {
    const end = { at: this.clock.now().toISOString(), value: null, reason };
    for (const alarmId of new Set(dropped.map((watch) => watch.alarmId))) {
      if (!alarmId) continue;
      const held = await this.database.sql`select from watches where alarm_id = ${alarmId} limit 1`;
      if (held.length === 0) await this.raising.end(alarmId, end);
    }
  }
}
