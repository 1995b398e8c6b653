import { SensorDiscovered, SensorKindsAdded } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { sensorEvents } from './sensor.decider.ts';

export const sensorProjection = defineProjection({
  tables: ['sensors'],
  events: sensorEvents,
  apply({ type, data, aggregateId, companyId }, { sql }) {
    switch (type) {
      case SensorDiscovered.type:
        return sql`
          insert into sensors (id, company_id, gateway_id, key, name, category, kinds)
          values (
            ${aggregateId}, ${companyId}, ${data.gatewayId}, ${data.key}, ${data.name}, ${data.category},
            ${data.kinds}::text[]
          )`;
      case SensorKindsAdded.type:
        return sql`
          update sensors set kinds = kinds || ${data.kinds}::text[], category = ${data.category}
          where id = ${aggregateId}`;
    }
  },
});
