import { Injectable } from '@nestjs/common';
import type { CommandData, Page, RecordSensors, Sensor, SensorQuery } from '@valvur/contracts';
import { Database, EventStore, listPage, type Member } from '@valvur/kit';
import { GatewayService } from '../gateways/gateway.service.ts';
import { sensorDecider } from './sensor.decider.ts';

@Injectable()
export class SensorService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly gateways: GatewayService,
  ) {}

  async record({ gatewayId, companyId, sensors }: CommandData<typeof RecordSensors>): Promise<void> {
    for (const { id, ...sighting } of sensors) {
      await this.store.execute(
        sensorDecider,
        { id, companyId },
        { type: 'RecordSighting', gatewayId, ...sighting },
      );
    }
  }

  async list(caller: Member, query: SensorQuery): Promise<Page<Sensor>> {
    if (query.gatewayId) await this.gateways.get(caller, query.gatewayId);
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select sensors.id, gateway_id, gateways.name as gateway_name, key, sensors.name, category, kinds
        from sensors join gateways on gateways.id = gateway_id
        where sensors.company_id = ${caller.companyId}
          ${this.database.andVisibleTo(caller, 'gateways')}
          ${this.database.andEquals('gateway_id', query.gatewayId)}
          ${this.database.andEquals('category', query.category)}`,
      { sortable: { name: 'text', gatewayName: 'text' }, searched: ['name', 'key', 'gatewayName'] },
    );
  }
}
