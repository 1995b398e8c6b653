import { Controller } from '@nestjs/common';
import { CompanyClosed, type Recorded, SiteChanged, SiteCreated, SiteDeleted } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class CompanyHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(SiteCreated)
  async copySite({ aggregateId, companyId, data }: Recorded<typeof SiteCreated>): Promise<void> {
    await this.database.sql`
      insert into sites (id, company_id, name) values (${aggregateId}, ${companyId}, ${data.name})
      on conflict do nothing`;
  }

  @OnEvent(SiteChanged)
  async renameSite({ aggregateId, data }: Recorded<typeof SiteChanged>): Promise<void> {
    await this.database.sql`update sites set name = ${data.name} where id = ${aggregateId}`;
  }

  @OnEvent(SiteDeleted)
  async forgetSite({ aggregateId }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.database.sql`delete from sites where id = ${aggregateId}`;
  }

  @OnEvent(CompanyClosed)
  async refuseGateways({ aggregateId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.database.sql`
      delete from gateway_secrets where gateway_id in (select id from gateways where company_id = ${aggregateId})`;
  }
}
