import { DemoRequested, DemoRequestErased, demoRequestEvents, DemoRequestMarked } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const demoRequestProjection = defineProjection({
  tables: ['demo_requests'],
  events: demoRequestEvents,
  apply({ type, data, aggregateId: id, time }, database) {
    switch (type) {
      case DemoRequested.type:
        return database.insert('demo_requests', { id, state: 'new', receivedAt: time });
      case DemoRequestMarked.type:
        return database.update('demo_requests', id, data);
      case DemoRequestErased.type:
        return database.sql`delete from demo_requests where id = ${id}`;
    }
  },
});
