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
import { ReportService } from '../reports/saved/report.service.ts';

/** Keeps the names and zones of companies and sites, for reports. */
@Controller()
export class PlaceHandler {
  constructor(
    private readonly database: Database,
    private readonly reports: ReportService,
  ) {}

  @OnEvent(CompanyCreated)
  copyCompany({ aggregateId: id, data: { name, timeZone } }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name, timeZone });
  }

  @OnEvent(CompanyChanged)
  changeCompany({
    aggregateId: id,
    data: { name, timeZone },
  }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', id, { name, timeZone });
  }

  @OnEvent(CompanyClosed)
  closeCompany({ aggregateId: id }: Recorded<typeof CompanyClosed>): Promise<void> {
    return this.reports.deleteAllOf(id);
  }

  @OnEvent(SiteCreated)
  copySite({
    aggregateId: id,
    companyId,
    data: { name, timeZone },
  }: Recorded<typeof SiteCreated>): Promise<void> {
    return this.database.insert('sites', { id, companyId, name, timeZone });
  }

  @OnEvent(SiteChanged)
  changeSite({ aggregateId: id, data: { name, timeZone } }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.database.update('sites', id, { name, timeZone });
  }

  @OnEvent(SiteDeleted)
  async forgetSite({ aggregateId: id }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.database.sql`delete from sites where id = ${id}`;
  }
}
