import { RuleCreated, RuleErased, RuleMoved } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { ruleEvents } from './rule.decider.ts';

export const ruleProjection = defineProjection({
  tables: ['rules'],
  events: ruleEvents,
  apply({ type, aggregateId, companyId, time, data }, database) {
    switch (type) {
      case RuleCreated.type:
        return database.sql`
          insert into rules (
            id, company_id, name, gateway_id, sensor_id, kind, condition, for_seconds, severity, actions, created_at
          ) values (
            ${aggregateId}, ${companyId}, ${data.name}, ${data.gatewayId}, ${data.sensorId}, ${data.kind},
            ${database.json(data.condition)}, ${data.forSeconds}, ${data.severity}, ${database.json(data.actions)}, ${time}
          )`;
      case RuleMoved.type:
        return database.update('rules', aggregateId, data);
      case RuleErased.type:
        return database.sql`delete from rules where id = ${aggregateId}`;
    }
  },
});
