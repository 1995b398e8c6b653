import { paymentEvents, PaymentReceived, RefundSettled, RefundStarted } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const paymentProjection = defineProjection({
  tables: ['payments', 'refunds'],
  events: paymentEvents,
  apply({ type, data, aggregateId: id, companyId, time }, database) {
    switch (type) {
      case PaymentReceived.type:
        return database.insert('payments', { id, companyId, ...data });
      case RefundStarted.type:
        return database.insert('refunds', {
          id: data.refundId,
          paymentId: id,
          amount: data.amount,
          state: 'pending',
          at: time,
        });
      case RefundSettled.type:
        return database.sql`
          update refunds set state = ${data.state}, settled_on = ${data.on} where payment_id = ${id} and id = ${data.refundId}`;
    }
  },
});
