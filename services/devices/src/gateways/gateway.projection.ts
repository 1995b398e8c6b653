import {
  GatewayActivated,
  GatewayCameOnline,
  GatewayChanged,
  GatewayDeactivated,
  GatewayDeleted,
  gatewayEvents,
  GatewayRegistered,
  GatewayReplaced,
  GatewayRetired,
  GatewaySecretRotated,
  GatewayStoppedReporting,
  GatewayWentOffline,
} from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const gatewayProjection = defineProjection({
  tables: ['gateways'],
  events: gatewayEvents,
  async apply({ type, data, aggregateId: id, companyId, time }, database) {
    const { sql } = database;
    const set = (columns: object): Promise<void> => database.update('gateways', id, columns);
    switch (type) {
      case GatewayRegistered.type:
        return sql`insert into gateways ${sql({ id, companyId, ...data, createdAt: time })}`;
      case GatewayChanged.type:
        return set({ ...data, descriptionChanged: undefined });
      case GatewayActivated.type:
        return set({ status: 'active' });
      case GatewayDeactivated.type:
        return set({ status: 'inactive' });
      case GatewayRetired.type:
        return set({ status: 'retired' });
      case GatewayDeleted.type:
        return sql`delete from gateways where id = ${id}`;
      case GatewayCameOnline.type:
        return set({ presence: 'online' });
      case GatewayStoppedReporting.type:
        return set({ presence: 'not_reporting' });
      case GatewayWentOffline.type:
        return set({ presence: 'offline' });
      case GatewaySecretRotated.type:
      case GatewayReplaced.type:
        return undefined;
    }
  },
});
