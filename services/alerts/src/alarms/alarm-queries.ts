import { Injectable } from '@nestjs/common';
import {
  type Alarm,
  type AlarmEvidence,
  type AlarmQuery,
  AlarmStep,
  type AlarmSummary,
  instantOfMicros,
  type Page,
  type RecordedRule,
} from '@valvur/contracts';
import { Database, DomainError, listPage, type Member, type Reach, type SqlFragment } from '@valvur/kit';
import { Addresses } from '../rules/addresses.ts';

@Injectable()
export class AlarmQueries {
  constructor(
    private readonly database: Database,
    private readonly addresses: Addresses,
  ) {}

  async find(caller: Reach, id: string): Promise<Alarm | undefined> {
    const [alarm] = await this.database.sql<Alarm[]>`${this.alarmsOf(caller)} and alarms.id = ${id}`;
    return alarm;
  }

  async get(caller: Reach, id: string): Promise<Alarm> {
    const alarm = await this.find(caller, id);
    if (!alarm) throw new DomainError('alarm_not_found');
    return alarm;
  }

  list(caller: Member, query: AlarmQuery): Promise<Page<Alarm>> {
    const { sql } = this.database;
    const { open, test, severity, from, to } = query;
    return listPage<Alarm>(
      sql,
      query,
      sql`
        ${this.alarmsOf(caller)}
        ${open === undefined ? sql`` : sql`and state ${open ? sql`<>` : sql`=`} 'resolved'`}
        ${test === undefined ? sql`` : sql`and test = ${test}`}
        ${severity ? sql`and rule ->> 'severity' = ${severity}` : sql``}
        ${from ? sql`and fired_at >= ${new Date(from)}` : sql``}
        ${to ? sql`and fired_at < ${new Date(to)}` : sql``}
        ${this.database.andEquals('site_id', query.siteId)}
        ${this.database.andEquals('rule_id', query.ruleId)}
        ${this.database.andEquals('alarms.gateway_id', query.gatewayId)}
        ${this.database.andEquals('sensor_id', query.sensorId)}
        ${this.database.andEquals('state', query.state)}`,
      {
        sortable: { ruleName: 'text', firedAt: 'time' },
        searched: ['ruleName', 'sensorName', 'gatewayName', 'siteName'],
      },
    );
  }

  async summary(caller: Member, siteId: string | undefined): Promise<AlarmSummary> {
    const [summary] = await this.database.sql<[AlarmSummary]>`
      select count(*) filter (where state = 'firing') as firing,
        count(*) filter (where state = 'acknowledged') as acknowledged,
        count(*) filter (where state = 'firing' and severity = 'critical') as critical
      from (${this.alarmsOf(caller)} and state <> 'resolved' ${this.database.andEquals('site_id', siteId)}) as open`;
    return summary;
  }

  async evidence(caller: Member, id: string): Promise<AlarmEvidence> {
    const { sql } = this.database;
    const alarm = await this.get(caller, id);
    const [{ rule }] = await sql<[{ rule: RecordedRule }]>`select rule from alarms where id = ${id}`;
    const readings = await sql<{ atMicros: number; value: number }[]>`
      select at_micros, value from alarm_readings where alarm_id = ${id} order by at_micros`;
    const steps = await sql`
      select type, at, cause, action, details,
        case when note.id is not null or actor_id is not null then coalesce(users.name, note.name, '') end as by
      from alarm_steps as step
        left join alarm_notes as note on note.id = (details ->> 'noteId')::uuid
        left join users on users.id = coalesce(user_id, actor_id)
      where step.alarm_id = ${id} order by version`;
    return {
      ...alarm,
      rule: await this.addresses.open(rule),
      readings: readings.map(({ atMicros, value }) => ({ at: instantOfMicros(atMicros), value })),
      silentSensors: await this.silentSensorsOf(alarm),
      steps: AlarmStep.array().parse(steps),
    };
  }

  async silentSensorsOf({ sensorId, gatewayId }: Alarm): Promise<AlarmEvidence['silentSensors']> {
    if (sensorId !== null) return [];
    return this.database.sql<AlarmEvidence['silentSensors']>`
      select id, name from sensors where gateway_id = ${gatewayId} and not hidden order by name collate "tr-x-icu"`;
  }

  alarmsOf(caller: Reach): SqlFragment {
    return this.database.sql`
      select alarms.id, rule_id, rule ->> 'name' as rule_name, rule ->> 'severity' as severity,
        case when sensor_id is not null then rule ->> 'kind' end as kind,
        case when sensor_id is null then '{"type": "offline"}' else rule -> 'condition' end as condition,
        site_id, sites.name as site_name, alarms.gateway_id, gateways.name as gateway_name,
        sensor_id, coalesce(sensors.name, sensor_name) as sensor_name,
        state, test, late, value, began_at, fired_at, snoozed_until, acknowledged_at,
        coalesce(users.name, note.name) as acknowledged_by, resolved_at, end_reason
      from alarms
        join gateways on gateways.id = alarms.gateway_id
        left join sites on sites.id = site_id
        left join sensors on sensors.id = sensor_id
        left join alarm_values on alarm_values.alarm_id = alarms.id
        left join alarm_notes as note on note.id = note_id
        left join users on users.id = user_id
      where alarms.company_id = ${caller.companyId} ${this.database.andVisibleTo(caller, 'gateways')}`;
  }
}
