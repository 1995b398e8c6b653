import { RuleCreated, RuleDeleted, ruleEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { WatchChanges } from '../watches/watch-changes.ts';

export const ruleProjection = defineProjection({
  tables: ['rules'],
  // For maintenance windows too, which are rebuilt with it.
  afterRebuild: (database) => new WatchChanges(database).announce(database.sql`true`),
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
