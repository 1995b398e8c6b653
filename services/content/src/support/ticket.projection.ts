import { TicketChanged, TicketErased, ticketEvents, TicketOpened, TicketReplied } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { statusAfterReplyBy } from './ticket.decider.ts';

export const ticketProjection = defineProjection({
  tables: ['tickets'],
  events: ticketEvents,
  apply({ type, data, aggregateId: id, companyId, actor, time }, database) {
    switch (type) {
      case TicketOpened.type: {
        const opening = { status: 'open', openedBy: actor.id, openedAt: time, changedAt: time };
        return database.insert('tickets', { id, companyId, ...data, ...opening });
      }
      case TicketReplied.type:
        return database.update('tickets', id, { status: statusAfterReplyBy(data.side), changedAt: time });
      case TicketChanged.type:
        return database.update('tickets', id, { ...data, changedAt: time });
      case TicketErased.type:
        return database.sql`delete from tickets where id = ${id}`;
    }
  },
});
