import {
  GatewayDeleted,
  SensorChanged,
  SensorDiscovered,
  sensorEvents,
  SensorKindsAdded,
  SensorMerged,
  SensorRekeyed,
  SensorReplaced,
} from '@valvur/contracts';
import { type Database, defineProjection } from '@valvur/kit';
import { type SensorMake, traitsOf } from './sensor-traits.ts';

export const sensorProjection = defineProjection({
  tables: ['sensors'],
  events: [...sensorEvents, GatewayDeleted],
  async apply({ type, data, aggregateId: id, companyId, time }, database) {
    const { sql } = database;
    switch (type) {
      case SensorDiscovered.type: {
        const row = { id, companyId, ...data, switchProperty: data.switchProperty ?? null, createdAt: time };
        return sql`insert into sensors ${sql({ ...row, ...traitsOf(data) })}`;
      }
      case SensorKindsAdded.type:
        await sql`update sensors set kinds = kinds || ${data.kinds}::text[] where id = ${id}`;
        return change(database, id, { category: data.category, switchProperty: data.switchProperty });
      case SensorChanged.type: {
        const calibrations = data.calibrations && database.json(data.calibrations);
        return change(database, id, { ...data, calibrations, categoryChosen: undefined });
      }
      case SensorRekeyed.type:
        return change(database, id, data);
      case SensorReplaced.type:
        return change(database, id, {
          key: data.key,
          source: data.source,
          switchProperty: data.switchProperty ?? null,
        });
      case SensorMerged.type:
        return sql`delete from sensors where id = ${id}`;
      case GatewayDeleted.type:
        return sql`delete from sensors where gateway_id = ${id}`;
    }
  },
});

async function change(database: Database, id: string, columns: object): Promise<void> {
  await database.update('sensors', id, columns);
  const [sensor] = await database.sql<SensorMake[]>`
    select key, source, switch_property, kinds, category from sensors where id = ${id}`;
  if (sensor) await database.update('sensors', id, traitsOf(sensor));
}
