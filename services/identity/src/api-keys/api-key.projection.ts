import { ApiKeyCreated, apiKeyEvents } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const apiKeyProjection = defineProjection({
  tables: ['api_keys'],
  events: apiKeyEvents,
  apply({ type, data, aggregateId: id, companyId, time }, { sql }) {
    if (type !== ApiKeyCreated.type) return sql`delete from api_keys where id = ${id}`;
    return sql`
      insert into api_keys (id, company_id, name, scopes, site_ids, created_at, expires_at)
      values (${id}, ${companyId}, ${data.name}, ${data.scopes}::text[], ${data.siteIds}::uuid[], ${time}, ${data.expiresAt})`;
  },
});
