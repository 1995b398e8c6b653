import { Controller } from '@nestjs/common';
import { CompanyChanged, CompanyClosed, CompanyCreated, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { Buckets } from '../storage/buckets.ts';
import { TicketService } from '../support/ticket.service.ts';

@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly tickets: TicketService,
    private readonly buckets: Buckets,
  ) {}

  @OnEvent(CompanyCreated)
  copy({ aggregateId: id, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name: data.name });
  }

  @OnEvent(CompanyChanged)
  rename({ aggregateId: id, data }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', id, { name: data.name });
  }

  @OnEvent(CompanyClosed)
  async erase({ aggregateId: companyId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.tickets.eraseAllOf(companyId);
    await this.buckets.eraseAllOf(companyId);
  }
}
