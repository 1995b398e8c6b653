import { BillingSettingsChanged, PriceListAdded } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const catalogueProjection = defineProjection({
  tables: ['price_lists', 'settings'],
  events: [PriceListAdded, BillingSettingsChanged],
  apply({ type, data, aggregateId: id, time }, database) {
    if (type === PriceListAdded.type)
      return database.insert('price_lists', {
        id,
        validFrom: data.validFrom,
        details: database.json(data),
        createdAt: time,
      });
    return database.sql`
      insert into settings as kept values (${id}, ${database.json(data)})
      on conflict (id) do update set settings = kept.settings || excluded.settings`;
  },
});
