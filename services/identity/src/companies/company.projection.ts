import { CompanyCreated, MemberAdded } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { companyEvents } from './company.decider.ts';

export const companyProjection = defineProjection({
  tables: ['companies', 'members'],
  events: companyEvents,
  apply({ type, data, aggregateId, time }, { sql }) {
    switch (type) {
      case CompanyCreated.type:
        return sql`insert into companies (id, name, time_zone) values (${aggregateId}, ${data.name}, ${data.timeZone})`;
      case MemberAdded.type:
        return sql`
          insert into members (user_id, company_id, role, joined_at)
          values (${data.userId}, ${aggregateId}, ${data.role}, ${time})`;
    }
  },
});
