import { RuleCreated, RuleDeleted, ruleEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const ruleProjection = defineProjection({
  tables: ['rules'],
  events: ruleEvents,
  apply({ type, aggregateId: id, companyId, time, data }, database) {
    if (type === RuleDeleted.type) return database.sql`delete from rules where id = ${id}`;

    const { name, active, scope, sensorId, gatewayId, siteId, kind } = data;
    const columns = { name, active, scope, sensorId, gatewayId, siteId, kind, details: database.json(data) };
    return type === RuleCreated.type
      ? database.insert('rules', { id, companyId, ...columns, createdAt: time })
      : database.update('rules', id, columns);
  },
});
