import { ScreenChanged, ScreenCreated, ScreenDeleted } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const screenProjection = defineProjection({
  tables: ['screens'],
  events: [ScreenCreated, ScreenChanged, ScreenDeleted],
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    switch (type) {
      case ScreenCreated.type:
        return database.insert('screens', { id, companyId, ...data, createdAt: time });
      case ScreenChanged.type:
        return database.update('screens', id, data);
      case ScreenDeleted.type:
        return database.sql`delete from screens where id = ${id}`;
    }
  },
});
