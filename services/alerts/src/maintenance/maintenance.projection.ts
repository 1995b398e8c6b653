import {
  MaintenanceEnded,
  MaintenanceErased,
  maintenanceEvents,
  MaintenancePlanned,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const maintenanceProjection = defineProjection({
  tables: ['maintenance_windows'],
  events: maintenanceEvents,
  apply({ type, aggregateId: id, companyId, time, data }, database) {
    switch (type) {
      case MaintenancePlanned.type:
        return database.insert('maintenance_windows', {
          id,
          companyId,
          ...data,
          weekly: data.weekly && database.json(data.weekly),
        });
      case MaintenanceEnded.type:
        return database.sql`update maintenance_windows set ends_at = least(ends_at, ${time}) where id = ${id}`;
      case MaintenanceErased.type:
        return database.sql`delete from maintenance_windows where id = ${id}`;
    }
  },
});
