import { invitationEvents, InvitationSent } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const invitationProjection = defineProjection({
  tables: ['invitations'],
  events: invitationEvents,
  apply({ type, data, aggregateId: id, companyId, actor }, { sql }) {
    if (type !== InvitationSent.type) return sql`delete from invitations where id = ${id}`;
    return sql`
      insert into invitations (id, company_id, invited_by, role, site_ids, expires_at)
      values (${id}, ${companyId}, ${actor.id}, ${data.role}, ${data.siteIds}::uuid[], ${data.expiresAt})`;
  },
});
