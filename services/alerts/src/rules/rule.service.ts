import { Injectable } from '@nestjs/common';
import type {
  Action,
  CreateRule,
  Page,
  RecordedAction,
  Rule,
  RuleQuery,
  RuleSummary,
} from '@valvur/contracts';
import {
  type AggregateRef,
  Database,
  EventStore,
  newId,
  listPage,
  type SqlFragment,
  type Member,
} from '@valvur/kit';
import { SensorCopies } from '../sensors/sensor-copies.ts';
import { ruleDecider } from './rule.decider.ts';

@Injectable()
export class RuleService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly sensors: SensorCopies,
  ) {}

  async create(caller: Member, request: CreateRule): Promise<Rule> {
    const { companyId } = caller;
    const { gatewayId } = await this.sensors.reporting(caller, request.sensorId, request.kind);
    const id = newId();
    return this.database.transaction(async () => {
      await this.sensors.hold(request.sensorId);
      const rule = { ...request, gatewayId, actions: await this.recordAddresses(companyId, request.actions) };
      await this.store.execute(ruleDecider, { id, companyId }, { type: 'DefineRule', rule });
      return this.get(companyId, id);
    });
  }

  async get(companyId: string, id: string): Promise<Rule> {
    const [rule] = await this.database.sql<[Rule]>`${this.rulesOf(companyId)} and rules.id = ${id}`;
    return rule;
  }

  list(caller: Member, query: RuleQuery): Promise<Page<Rule>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        ${this.rulesOf(caller.companyId)}
        ${this.database.andVisibleTo(caller, 'gateways')}
        ${this.database.andEquals('site_id', query.siteId)}
        ${this.database.andEquals('rules.gateway_id', query.gatewayId)}
        ${this.database.andEquals('rules.sensor_id', query.sensorId)}`,
      { sortable: { name: 'text', createdAt: 'time' }, searched: ['name', 'sensorName', 'gatewayName'] },
    );
  }

  async summary(caller: Member, siteId: string | undefined): Promise<RuleSummary> {
    const [summary] = await this.database.sql<[RuleSummary]>`
      select count(*) as total, count(alarms.id) as firing
      from rules
        join gateways on gateways.id = gateway_id
        left join alarms on rule_id = rules.id and state <> 'resolved' and not test
      where rules.company_id = ${caller.companyId}
        ${this.database.andVisibleTo(caller, 'gateways')}
        ${this.database.andEquals('site_id', siteId)}`;
    return summary;
  }

  async moveAll(fromSensorId: string, sensorId: string): Promise<void> {
    const rules = await this.database.sql<
      AggregateRef[]
    >`select id, company_id from rules where sensor_id = ${fromSensorId}`;
    for (const rule of rules) await this.store.execute(ruleDecider, rule, { type: 'Move', sensorId });
  }

  /** With their alarms, and all that events refer to by id. */
  async eraseAllOf(gatewayId: string): Promise<void> {
    const { sql } = this.database;
    const rules = await sql<(AggregateRef & { actions: RecordedAction[] })[]>`
      select id, company_id, actions from rules where gateway_id = ${gatewayId} order by id for update`;
    for (const { actions, ...rule } of rules) {
      await sql`delete from addresses where id = any(${actions.map(({ addressId }) => addressId)}::uuid[])`;
      await sql`delete from alarm_readings where alarm_id in (select id from alarms where rule_id = ${rule.id})`;
      await sql`delete from rule_states where rule_id = ${rule.id}`;
      await this.store.execute(ruleDecider, rule, { type: 'Erase' });
    }
  }

  /** An address that is named twice is told once. */
  private async recordAddresses(companyId: string, actions: Action[]): Promise<RecordedAction[]> {
    const recorded: RecordedAction[] = [];
    for (const { type, to, language } of new Map(actions.map((action) => [action.to, action])).values()) {
      const addressId = newId();
      await this.database.sql`
        insert into addresses (id, company_id, address) values (${addressId}, ${companyId}, ${to})`;
      recorded.push({ type, addressId, language });
    }
    return recorded;
  }

  private rulesOf(companyId: string): SqlFragment {
    return this.database.sql`
      select
        rules.id, rules.name, kind, condition, for_seconds, severity, created_at,
        rules.gateway_id, gateways.name as gateway_name, site_id,
        sensor_id, sensors.name as sensor_name,
        (
          select coalesce(jsonb_agg((action - 'addressId') || jsonb_build_object('to', address) order by place), '[]')
          from jsonb_array_elements(actions) with ordinality as listed (action, place)
            join addresses on addresses.id = (action ->> 'addressId')::uuid
        ) as actions
      from rules
        join sensors on sensors.id = sensor_id
        join gateways on gateways.id = rules.gateway_id
      where rules.company_id = ${companyId}`;
  }
}
