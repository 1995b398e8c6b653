import {
  CommandConfirmed,
  commandEvents,
  CommandSent,
  CommandTimedOut,
  GatewayDeleted,
  SensorMerged,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const commandProjection = defineProjection({
  tables: ['commands'],
  events: [...commandEvents, SensorMerged, GatewayDeleted],
  async apply({ type, data, aggregateId: id, companyId, time }, database) {
    const { sql } = database;
    switch (type) {
      case CommandSent.type: {
        const { name: _, ...command } = data;
        return sql`insert into commands ${sql({ id, companyId, ...command, sentAt: time })}`;
      }
      case CommandConfirmed.type:
        return database.update('commands', id, { state: 'confirmed', settledAt: time });
      case CommandTimedOut.type:
        return database.update('commands', id, { state: 'timed_out', settledAt: time });
      case SensorMerged.type:
        return sql`update commands set sensor_id = ${data.intoId} where company_id = ${companyId} and sensor_id = ${id}`;
      case GatewayDeleted.type:
        return sql`delete from commands where gateway_id = ${id}`;
    }
  },
});
