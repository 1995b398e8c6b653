import { RuleCreated } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const ruleProjection = defineProjection({
  tables: ['rules'],
  events: [RuleCreated],
  apply: ({ aggregateId, companyId, time, data }, database) => database.sql`
    insert into rules (
      id, company_id, name, gateway_id, sensor_id, kind, condition, for_seconds, actions, created_at
    ) values (
      ${aggregateId}, ${companyId}, ${data.name}, ${data.gatewayId}, ${data.sensorId}, ${data.kind},
      ${database.json(data.condition)}, ${data.forSeconds}, ${database.json(data.actions)}, ${time}
    )`,
});
