import {
  CompanyChanged,
  CompanyClosed,
  CompanyCreated,
  companyEvents,
  CompanyReinstated,
  CompanySuspended,
  MemberAdded,
  MemberChanged,
  MemberRemoved,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const companyProjection = defineProjection({
  tables: ['companies', 'members'],
  events: companyEvents,
  apply({ type, data, aggregateId: id, time }, { sql }) {
    switch (type) {
      case CompanyCreated.type:
        return sql`insert into companies ${sql({ id, name: data.name, timeZone: data.timeZone, createdAt: time })}`;
      case CompanyChanged.type:
        return sql`update companies set ${sql(data)} where id = ${id}`;
      case CompanySuspended.type:
      case CompanyReinstated.type:
        return sql`update companies set suspended = ${type === CompanySuspended.type} where id = ${id}`;
      case CompanyClosed.type:
        return sql`update companies set closed = true where id = ${id}`;
      case MemberAdded.type:
        return sql`
          insert into members (user_id, company_id, role, site_ids, joined_at)
          values (${data.userId}, ${id}, ${data.role}, ${data.siteIds}::uuid[], ${time})`;
      case MemberChanged.type:
        return sql`
          update members set role = ${data.role}, site_ids = ${data.siteIds}::uuid[]
          where user_id = ${data.userId} and company_id = ${id}`;
      case MemberRemoved.type:
        return sql`delete from members where user_id = ${data.userId} and company_id = ${id}`;
    }
  },
});
