import { DeliveryErased, deliveryEvents, DeliveryFailed, DeliveryQueued } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { PHASE_AFTER } from './delivery.decider.ts';

export const deliveryProjection = defineProjection({
  tables: ['deliveries'],
  events: deliveryEvents,
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    const { sql } = database;
    const change = { state: PHASE_AFTER[type], changedAt: time };
    switch (type) {
      case DeliveryQueued.type:
        return sql`insert into deliveries ${sql({ id, companyId, ...data, ...change, queuedAt: time })}`;
      case DeliveryErased.type:
        return sql`delete from deliveries where id = ${id}`;
      case DeliveryFailed.type:
        return database.update('deliveries', id, { ...change, reason: data.reason });
      default:
        return database.update('deliveries', id, { ...change, reason: null });
    }
  },
});
