import { GatewayCameOnline, GatewayRegistered, GatewayWentOffline } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';
import { gatewayEvents } from './gateway.decider.ts';

export const gatewayProjection = defineProjection({
  tables: ['gateways'],
  events: gatewayEvents,
  apply({ type, data, aggregateId, companyId, time }, { sql }) {
    switch (type) {
      case GatewayRegistered.type:
        return sql`
          insert into gateways (id, company_id, name, code, site_id, created_at)
          values (${aggregateId}, ${companyId}, ${data.name}, ${data.code}, ${data.siteId}, ${time})`;
      case GatewayCameOnline.type:
        return sql`update gateways set online = true where id = ${aggregateId}`;
      case GatewayWentOffline.type:
        return sql`update gateways set online = false where id = ${aggregateId}`;
    }
  },
});
