import { Controller } from '@nestjs/common';
import { GatewayRegistered, type Recorded, SensorDiscovered, SensorKindsAdded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

/** Keeps our copy of what rules point at. */
@Controller()
export class SensorHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(GatewayRegistered)
  async copyGateway({ aggregateId, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    await this.database.sql`
      insert into gateways (id, company_id, site_id, name)
      values (${aggregateId}, ${companyId}, ${data.siteId}, ${data.name})
      on conflict do nothing`;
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
