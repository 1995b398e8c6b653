import { DeliveryAccepted, DeliveryErased, DeliveryFailed, DeliveryQueued } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { deliveryEvents } from './delivery.decider.ts';

export const deliveryProjection = defineProjection({
  tables: ['deliveries'],
  events: deliveryEvents,
  apply({ type, data, aggregateId, companyId, time }, { sql }) {
    switch (type) {
      case DeliveryQueued.type:
        return sql`
          insert into deliveries (id, company_id, site_id, alarm_id, channel, state, queued_at)
          values (${aggregateId}, ${companyId}, ${data.siteId}, ${data.alarmId}, ${data.channel}, 'queued', ${time})`;
      case DeliveryErased.type:
        return sql`delete from deliveries where id = ${aggregateId}`;
      case DeliveryAccepted.type:
        return sql`update deliveries set state = 'accepted' where id = ${aggregateId}`;
      case DeliveryFailed.type:
        return sql`update deliveries set state = 'failed', reason = ${data.reason} where id = ${aggregateId}`;
    }
  },
});
