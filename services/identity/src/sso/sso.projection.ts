import { CompanyClosed, SsoConfigured, SsoDomainVerified, ssoEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const ssoProjection = defineProjection({
  tables: ['sso_connections'],
  events: [...ssoEvents, CompanyClosed],
  apply({ type, data, companyId }, database) {
    const { sql } = database;
    switch (type) {
      case SsoConfigured.type:
        return sql`
          insert into sso_connections as current (company_id, settings) values (${companyId}, ${database.json(data)})
          on conflict (company_id) do update set
            settings = excluded.settings,
            verified_domain = case when current.verified_domain = ${data.domain} then current.verified_domain end`;
      case SsoDomainVerified.type:
        return sql`update sso_connections set verified_domain = ${data.domain} where company_id = ${companyId}`;
      default:
        return sql`delete from sso_connections where company_id = ${companyId}`;
    }
  },
});
