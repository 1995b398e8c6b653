import { Injectable } from '@nestjs/common';
import type { Action, RecordedAction, RecordedRule, RuleDetails } from '@valvur/contracts';
import { type AggregateRef, Database, newId } from '@valvur/kit';

/** Keeps rules' addresses out of their events. One stays after it is taken off a rule, for past alarms' evidence. */
@Injectable()
export class Addresses {
  constructor(private readonly database: Database) {}

  /** They are erased with `gatewayId`. */
  async record(
    { id: ruleId, companyId }: AggregateRef,
    gatewayId: string | null,
    rule: RuleDetails,
  ): Promise<RecordedRule> {
    const { sql } = this.database;
    const actions: RecordedAction[] = [];
    for (const action of rule.actions) {
      if (!('to' in action)) {
        actions.push(action);
        continue;
      }
      const [{ id: addressId }] = await sql<[{ id: string }]>`
        insert into addresses ${sql({ id: newId(), companyId, ruleId, gatewayId, address: action.to })}
        on conflict (rule_id, address) do update set gateway_id = excluded.gateway_id
        returning id`;
      actions.push({ type: action.type, addressId, language: action.language });
    }
    return { ...rule, actions };
  }

  async open(rule: RecordedRule): Promise<RuleDetails> {
    return (await this.opener([rule]))(rule);
  }

  /** One query for any number of rules. An action whose address was erased is left out. */
  async opener(rules: RecordedRule[]): Promise<(rule: RecordedRule) => RuleDetails> {
    const ids = rules.flatMap(({ actions }) =>
      actions.flatMap((action) => ('addressId' in action ? [action.addressId] : [])),
    );
    const rows = await this.database.sql<
      { id: string; address: string }[]
    >`select id, address from addresses where id = any(${ids}::uuid[])`;
    const byId = new Map(rows.map(({ id, address }) => [id, address]));

    const opened = (action: RecordedAction): Action[] => {
      if (!('addressId' in action)) return [action];
      const to = byId.get(action.addressId);
      return to ? [{ type: action.type, to, language: action.language }] : [];
    };
    return (rule) => ({ ...rule, actions: rule.actions.flatMap(opened) });
  }
}
