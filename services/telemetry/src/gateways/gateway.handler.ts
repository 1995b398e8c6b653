import { Controller } from '@nestjs/common';
import { GatewayRegistered, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class GatewayHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(GatewayRegistered)
  async copyGateway({ aggregateId, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    await this.database.sql`
      insert into gateways (id, company_id, site_id, code)
      values (${aggregateId}, ${companyId}, ${data.siteId}, ${data.code})
      on conflict (id) do nothing`;
  }
}
