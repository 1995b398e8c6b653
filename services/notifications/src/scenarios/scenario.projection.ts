import { ScenarioChanged, ScenarioCreated, ScenarioDeleted, scenarioEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const scenarioProjection = defineProjection({
  tables: ['scenarios'],
  events: scenarioEvents,
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    switch (type) {
      case ScenarioCreated.type:
        return database.sql`
          insert into scenarios (id, company_id, name, details, created_at)
          values (${id}, ${companyId}, ${data.name}, ${database.json(data)}, ${time})`;
      case ScenarioChanged.type:
        return database.update('scenarios', id, { name: data.name, details: database.json(data) });
      case ScenarioDeleted.type:
        return database.sql`delete from scenarios where id = ${id}`;
    }
  },
});
