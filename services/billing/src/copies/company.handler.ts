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
import { Profiles } from '../customers/profiles.ts';
import { SubscriptionService } from '../subscriptions/subscription.service.ts';

@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly subscriptions: SubscriptionService,
    private readonly profiles: Profiles,
  ) {}

  @OnEvent(CompanyCreated)
  copy({ aggregateId: id, data: { name } }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name });
  }

  @OnEvent(CompanyChanged)
  rename({ aggregateId: id, data: { name } }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', id, { name });
  }

  @OnEvent(CompanyClosed)
  async close({ aggregateId: companyId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.subscriptions.cancelAllOf(companyId);
    await this.profiles.eraseUnlessInvoiced(companyId);
  }

  @OnEvent(SiteCreated)
  copySite({ aggregateId: id, data: { name } }: Recorded<typeof SiteCreated>): Promise<void> {
    return this.database.insert('sites', { id, name });
  }

  @OnEvent(SiteChanged)
  renameSite({ aggregateId: id, data: { name } }: Recorded<typeof SiteChanged>): Promise<void> {
    return this.database.update('sites', id, { name });
  }

  @OnEvent(SiteDeleted)
  async forgetSite({ aggregateId: id }: Recorded<typeof SiteDeleted>): Promise<void> {
    await this.database.sql`delete from sites where id = ${id}`;
  }
}
