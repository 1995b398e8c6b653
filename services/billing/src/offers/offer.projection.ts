import {
  OfferAccepted,
  OfferDrafted,
  OfferErased,
  offerEvents,
  OfferSent,
  OfferWithdrawn,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const offerProjection = defineProjection({
  tables: ['offers'],
  events: offerEvents,
  apply({ type, data, aggregateId: id, time }, database) {
    const { sql } = database;
    switch (type) {
      case OfferDrafted.type:
        return sql`
          insert into offers (id, number, facts, state, created_at) values (${id}, ${data.number}, ${database.json(data)}, 'draft', ${time})
          on conflict (id) do update set facts = excluded.facts`;
      case OfferSent.type:
        return database.update('offers', id, { state: 'sent', sentAt: sql`coalesce(sent_at, ${time})` });
      case OfferAccepted.type:
        return database.update('offers', id, { state: 'accepted', ...data });
      case OfferWithdrawn.type:
        return database.update('offers', id, { state: 'withdrawn' });
      case OfferErased.type:
        return sql`delete from offers where id = ${id}`;
    }
  },
});
