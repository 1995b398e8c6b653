import { Controller } from '@nestjs/common';
import { CompanyClosed, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

@Controller()
export class CompanyHandler {
  constructor(private readonly database: Database) {}

  /** Nobody is left who could turn the company's rules off, so they stop reaching anyone. */
  @OnEvent(CompanyClosed)
  async eraseAddresses({ aggregateId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.database.sql`delete from addresses where company_id = ${aggregateId}`;
  }
}
