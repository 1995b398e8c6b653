import { Injectable } from '@nestjs/common';
import type { RecordedRule, Rule, RuleDetails } from '@valvur/contracts';
import { type AggregateRef, Database, DomainError, EventStore, type Member, newId } from '@valvur/kit';
import { Targets } from '../fleet/targets.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { WatchKeeper } from '../watches/watch-keeper.ts';
import { Addresses } from './addresses.ts';
import { RuleChecks } from './rule-checks.ts';
import { endReasonOf, ruleDecider } from './rule.decider.ts';
import { RuleQueries } from './rule-queries.ts';

/** A rule, its watches and its open alarms change together. */
@Injectable()
export class RuleService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly checks: RuleChecks,
    private readonly queries: RuleQueries,
    private readonly targets: Targets,
    private readonly addresses: Addresses,
    private readonly keeper: WatchKeeper,
  ) {}

  async create(caller: Member, given: RuleDetails): Promise<Rule> {
    const rule = await this.checks.checked(caller, given);
    return this.turns.alone(caller.companyId, async () => {
      const id = await this.add(caller.companyId, rule, await this.targets.hold(caller, rule));
      return this.queries.get(caller, id);
    });
  }

  async update(caller: Member, id: string, given: RuleDetails): Promise<Rule> {
    const rule = await this.checks.checked(caller, given, (await this.queries.get(caller, id)).actions);
    const aggregate = { id, companyId: caller.companyId };
    return this.turns.alone(caller.companyId, async () => {
      const recorded = await this.addresses.record(aggregate, await this.targets.hold(caller, rule), rule);
      await this.change(aggregate, () => recorded);
      return this.queries.get(caller, id);
    });
  }

  async setActive(caller: Member, id: string, active: boolean): Promise<Rule> {
    const { actions } = await this.queries.get(caller, id);
    if (active) await this.checks.assertMayArm(caller, actions);
    return this.turns.alone(caller.companyId, async () => {
      await this.change({ id, companyId: caller.companyId }, (rule) => ({ ...rule, active }));
      return this.queries.get(caller, id);
    });
  }

  delete(caller: Member, id: string): Promise<void> {
    return this.turns.alone(caller.companyId, async () => {
      await this.queries.get(caller, id);
      await this.store.execute(ruleDecider, { id, companyId: caller.companyId }, { type: 'Delete' });
      await this.keeper.stopRule(id, 'rule_deleted');
    });
  }

  /** Call in the company's turn, like the two below. Returns its id. */
  async add(companyId: string, details: RuleDetails, gatewayId: string | null): Promise<string> {
    const aggregate = { id: newId(), companyId };
    const rule = await this.addresses.record(aggregate, gatewayId, details);
    await this.store.execute(ruleDecider, aggregate, { type: 'Define', rule });
    await this.keeper.startRule(aggregate.id);
    return aggregate.id;
  }

  async moveAll(companyId: string | null, fromId: string, toId: string): Promise<void> {
    const switchesIt = this.database.json({ actions: [{ type: 'switch', id: fromId }] });
    const rules = await this.database.sql<AggregateRef[]>`
      select id, company_id from rules where company_id = ${companyId} and (sensor_id = ${fromId} or details @> ${switchesIt})`;
    const moved = <Id extends string | null>(id: Id): Id | string => (id === fromId ? toId : id);
    for (const aggregate of rules) {
      await this.change(aggregate, (rule) => ({
        ...rule,
        sensorId: moved(rule.sensorId),
        actions: rule.actions.map((action) =>
          action.type === 'switch' ? { ...action, id: moved(action.id) } : action,
        ),
      }));
    }
  }

  /** The rules on a gateway or on one of its sensors, with their addresses. */
  async eraseAllOn(gatewayId: string): Promise<void> {
    const { sql } = this.database;
    const rules = await sql<AggregateRef[]>`
      select id, company_id from rules
      where gateway_id = ${gatewayId} or sensor_id = any(array(select id from sensors where gateway_id = ${gatewayId}))`;
    for (const aggregate of rules) await this.store.execute(ruleDecider, aggregate, { type: 'Delete' });
    await sql`delete from addresses where gateway_id = ${gatewayId} or rule_id = any(${rules.map(({ id }) => id)}::uuid[])`;
  }

  private async change(
    aggregate: AggregateRef,
    changed: (rule: RecordedRule) => RecordedRule,
  ): Promise<void> {
    const before = await this.queries.recorded(aggregate.id);
    if (!before) throw new DomainError('rule_not_found');
    const rule = changed(before);
    await this.store.execute(ruleDecider, aggregate, { type: 'Change', rule });
    const reason = endReasonOf(before, rule);
    if (reason) await this.keeper.stopRule(aggregate.id, reason);
    await this.keeper.startRule(aggregate.id);
  }
}
