import { SiteChanged, SiteCreated, SiteDeleted, siteEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const siteProjection = defineProjection({
  tables: ['sites'],
  events: siteEvents,
  apply({ type, data, aggregateId: id, companyId }, { sql }) {
    switch (type) {
      case SiteCreated.type:
        return sql`insert into sites ${sql({ id, companyId, ...data })}`;
      case SiteChanged.type:
        return sql`update sites set ${sql(data)} where id = ${id}`;
      case SiteDeleted.type:
        return sql`delete from sites where id = ${id}`;
    }
  },
});
