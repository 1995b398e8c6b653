import { RetentionChanged } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const retentionProjection = defineProjection({
  tables: ['retentions'],
  events: [RetentionChanged],
  apply: ({ aggregateId, data }, { sql }) => sql`
    insert into retentions (company_id, days) values (${aggregateId}, ${data.days})
    on conflict (company_id) do update set days = excluded.days`,
});
