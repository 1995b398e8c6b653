import { Controller } from '@nestjs/common';
import {
  CompanyChanged,
  CompanyClosed,
  CompanyCreated,
  type Recorded,
  SiteChanged,
  SiteCreated,
  SiteDeleted,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { GatewayService } from '../gateways/gateway.service.ts';
import { SiteLocations } from '../weather/site-locations.ts';

@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly gateways: GatewayService,
    private readonly locations: SiteLocations,
  ) {}

  @OnEvent(CompanyCreated)
  copyCompany({ aggregateId: id, data: { name } }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name });
  }

  @OnEvent(CompanyChanged)
  renameCompany({ aggregateId: id, data: { name } }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', id, { name });
  }

  @OnEvent(SiteCreated)
  async copySite({ aggregateId, companyId, data }: Recorded<typeof SiteCreated>): Promise<void> {
    await this.database.sql`
      insert into sites (id, company_id, name) values (${aggregateId}, ${companyId}, ${data.name})
      on conflict do nothing`;
  }

  @OnEvent(SiteChanged)
  renameSite({ aggregateId: id, data: { name } }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.database.update('sites', id, { name });
  }

  @OnEvent(SiteDeleted)
  async forgetSite({ aggregateId }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.locations.eraseSite(aggregateId);
    await this.database.sql`delete from sites where id = ${aggregateId}`;
  }

  /** Nobody is left who could read its readings, or delete them. */
  @OnEvent(CompanyClosed)
  async eraseCompany({ aggregateId: companyId }: Recorded<typeof CompanyClosed>): Promise<void> {
    const gateways = await this.database.sql<{ id: string }[]>`
      select id from gateways where company_id = ${companyId} order by id for update`;
    for (const { id } of gateways) await this.gateways.erase({ id, companyId });
    await this.locations.eraseCompany(companyId);
  }
}
