import { Injectable } from '@nestjs/common';
import type { CommandData, Page, RecordSensors, Sensor, SensorQuery } from '@valvur/contracts';
import { Database, EventStore, pageById } from '@valvur/kit';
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

  async list(companyId: string, query: SensorQuery): Promise<Page<Sensor>> {
    if (query.gatewayId) await this.gateways.get(companyId, query.gatewayId);
    const { sql } = this.database;
    return pageById(
      sql,
      query,
      sql`
        select id, gateway_id, key, name, category, kinds from sensors
        where company_id = ${companyId} ${this.database.andEquals('gateway_id', query.gatewayId)}`,
    );
  }
}
