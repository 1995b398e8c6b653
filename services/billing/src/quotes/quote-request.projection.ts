import {
  QuoteRequested,
  QuoteRequestErased,
  quoteRequestEvents,
  QuoteRequestMarked,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const quoteRequestProjection = defineProjection({
  tables: ['quote_requests'],
  events: quoteRequestEvents,
  apply({ type, data, aggregateId: id, time }, database) {
    switch (type) {
      case QuoteRequested.type:
        return database.insert('quote_requests', { id, state: 'new', receivedAt: time });
      case QuoteRequestMarked.type:
        return database.update('quote_requests', id, data);
      case QuoteRequestErased.type:
        return database.sql`delete from quote_requests where id = ${id}`;
    }
  },
});
