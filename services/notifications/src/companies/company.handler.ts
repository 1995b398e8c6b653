import { Controller } from '@nestjs/common';
import { CompanyChanged, CompanyClosed, CompanyCreated, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class CompanyHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(CompanyCreated)
  copyCompany({ aggregateId, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.keepZone(aggregateId, data.timeZone);
  }

  @OnEvent(CompanyChanged)
  updateCompany({ aggregateId, data }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.keepZone(aggregateId, data.timeZone);
  }

  @OnEvent(CompanyClosed)
  async eraseMessages({ aggregateId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.database.sql`delete from messages where company_id = ${aggregateId}`;
  }

  private async keepZone(id: string, timeZone: string): Promise<void> {
    await this.database.sql`
      insert into companies (id, time_zone) values (${id}, ${timeZone})
      on conflict (id) do update set time_zone = excluded.time_zone`;
  }
}
