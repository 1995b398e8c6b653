import { Controller } from '@nestjs/common';
import {
  GatewayChanged,
  GatewayDeleted,
  GatewayRegistered,
  type Recorded,
  SensorChanged,
  SensorDiscovered,
  SensorKindsAdded,
  SensorMerged,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { RuleService } from '../rules/rule.service.ts';

/** Keeps our copy of what rules point at. */
@Controller()
export class SensorHandler {
  constructor(
    private readonly database: Database,
    private readonly rules: RuleService,
  ) {}

  @OnEvent(GatewayRegistered)
  async copyGateway({ aggregateId, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    await this.database.sql`
      insert into gateways (id, company_id, site_id, name)
      values (${aggregateId}, ${companyId}, ${data.siteId}, ${data.name})
      on conflict do nothing`;
  }

  @OnEvent(GatewayChanged)
  changeGateway({ aggregateId, data: { name, siteId } }: Recorded<typeof GatewayChanged>): Promise<void> {
    return this.database.update('gateways', aggregateId, { name, siteId });
  }

  @OnEvent(GatewayDeleted)
  async eraseGateway({ aggregateId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    await this.database.sql`delete from sensors where gateway_id = ${aggregateId}`;
    await this.rules.eraseAllOf(aggregateId);
    await this.database.sql`delete from gateways where id = ${aggregateId}`;
  }

  @OnEvent(SensorChanged)
  renameSensor({ aggregateId, data: { name } }: Recorded<typeof SensorChanged>): Promise<void> {
    return this.database.update('sensors', aggregateId, { name });
  }

  @OnEvent(SensorMerged)
  async mergeSensor({ aggregateId, data }: Recorded<typeof SensorMerged>): Promise<void> {
    await this.database.sql`delete from sensors where id = ${aggregateId}`;
    await this.rules.moveAll(aggregateId, data.intoId);
  }

  @OnEvent(SensorDiscovered)
  async copySensor({ aggregateId, companyId, data }: Recorded<typeof SensorDiscovered>): Promise<void> {
    await this.database.sql`
      insert into sensors (id, company_id, gateway_id, name, kinds)
      values (${aggregateId}, ${companyId}, ${data.gatewayId}, ${data.name}, ${data.kinds}::text[])
      on conflict do nothing`;
  }

  @OnEvent(SensorKindsAdded)
  async addKinds({ aggregateId, data }: Recorded<typeof SensorKindsAdded>): Promise<void> {
    await this.database
      .sql`update sensors set kinds = kinds || ${data.kinds}::text[] where id = ${aggregateId}`;
  }
}
