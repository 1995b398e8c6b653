import { Controller } from '@nestjs/common';
import { CompanyCreated, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class CompanyHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(CompanyCreated)
  async copyCompany({ aggregateId, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    await this.database.sql`
      insert into companies (id, time_zone) values (${aggregateId}, ${data.timeZone}) on conflict do nothing`;
  }
}
