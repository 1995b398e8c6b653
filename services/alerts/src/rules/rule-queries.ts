import { Injectable } from '@nestjs/common';
import type { Page, RecordedRule, Rule, RuleQuery, RuleSummary } from '@valvur/contracts';
import { Database, DomainError, listPage, type Member, type SqlFragment } from '@valvur/kit';
import { Targets } from '../fleet/targets.ts';
import { Addresses } from './addresses.ts';

type RuleRow = Pick<
  Rule,
  'id' | 'name' | 'createdAt' | 'sensorName' | 'gatewayId' | 'gatewayName' | 'siteId' | 'siteName'
> & {
  details: RecordedRule;
};

@Injectable()
export class RuleQueries {
  constructor(
    private readonly database: Database,
    private readonly targets: Targets,
    private readonly addresses: Addresses,
  ) {}

  async get(caller: Member, id: string): Promise<Rule> {
    const [rule] = await this.complete(
      await this.database.sql<RuleRow[]>`${this.rulesOf(caller)} and targeting.id = ${id}`,
    );
    if (!rule) throw new DomainError('rule_not_found');
    return rule;
  }

  /** Undefined once it is deleted. */
  async recorded(id: string): Promise<RecordedRule | undefined> {
    const [rule] = await this.database.sql<
      { details: RecordedRule }[]
    >`select details from rules where id = ${id}`;
    return rule?.details;
  }

  async list(caller: Member, query: RuleQuery): Promise<Page<Rule>> {
    const { sql } = this.database;
    const { sensorId, active } = query;
    const onSensor = sensorId
      ? sql`and (sensors.id = ${sensorId} or targeting.id in (select rule_id from watches where sensor_id = ${sensorId}))`
      : sql``;
    const { items, nextCursor } = await listPage<RuleRow>(
      sql,
      query,
      sql`
        ${this.rulesOf(caller)} ${onSensor}
        ${active === undefined ? sql`` : sql`and targeting.active = ${active}`}
        ${this.database.andEquals('scope', query.scope)}
        ${this.andAppliesAt(query.siteId)}
        ${this.database.andEquals('gateways.id', query.gatewayId)}`,
      {
        sortable: { name: 'text', createdAt: 'time' },
        searched: ['name', 'sensorName', 'gatewayName', 'siteName'],
      },
    );
    return { items: await this.complete(items), nextCursor };
  }

  async summary(caller: Member, siteId: string | undefined): Promise<RuleSummary> {
    const [summary] = await this.database.sql<[RuleSummary]>`
      select count(*) as total, count(*) filter (where id in (select rule_id from watches where alarm_id is not null)) as firing
      from (${this.rulesOf(caller)} ${this.andAppliesAt(siteId)}) as rules`;
    return summary;
  }

  private async complete(rows: RuleRow[]): Promise<Rule[]> {
    const open = await this.addresses.opener(rows.map(({ details }) => details));
    const counts = await this.database.sql<{ ruleId: string; watching: number; openAlarms: number }[]>`
      select rule_id, count(*) as watching, count(distinct alarm_id) as open_alarms from watches
      where rule_id = any(${rows.map(({ id }) => id)}::uuid[]) group by rule_id`;
    return rows.map(({ details, ...row }) => {
      const { watching = 0, openAlarms = 0 } = counts.find(({ ruleId }) => ruleId === row.id) ?? {};
      return { ...open(details), ...row, watching, openAlarms };
    });
  }

  private andAppliesAt(siteId: string | undefined): SqlFragment {
    const { sql } = this.database;
    return siteId ? sql`and (sites.id = ${siteId} or scope = 'company')` : sql``;
  }

  private rulesOf(caller: Member): SqlFragment {
    return this.database.sql`
      select targeting.id, targeting.name, details, created_at, sensors.name as sensor_name,
        gateways.id as gateway_id, gateways.name as gateway_name,
        coalesce(targeting.site_id, sites.id) as site_id, sites.name as site_name
      from rules as targeting ${this.targets.joins}
      where ${this.targets.isVisibleTo(caller)}`;
  }
}
