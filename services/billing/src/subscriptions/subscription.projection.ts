import { subscriptionEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { renewsOn, type Standing, stateOf } from './standing.ts';
import { evolve } from './subscription.decider.ts';

export const subscriptionProjection = defineProjection({
  tables: ['subscriptions'],
  events: subscriptionEvents,
  async apply(event, database) {
    const { aggregateId: id, companyId, time } = event;
    const [before] = await database.sql<
      { standing: Standing }[]
    >`select standing from subscriptions where id = ${id}`;
    const standing = evolve(before?.standing, event);
    if (!standing) return;
    const columns = {
      standing: database.json(standing),
      state: stateOf(standing),
      renewsOn: renewsOn(standing),
    };
    await (before
      ? database.update('subscriptions', id, columns)
      : database.insert('subscriptions', { id, companyId, acceptedAt: time, ...columns }));
  },
});
