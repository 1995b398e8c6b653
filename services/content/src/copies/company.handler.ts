import { Controller } from '@nestjs/common';
import { CompanyChanged, CompanyClosed, CompanyCreated, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { Buckets } from '../storage/buckets.ts';
import { TicketService } from '../support/ticket.service.ts';
import { OwnerTurns } from './owner-turns.ts';

@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly tickets: TicketService,
    private readonly buckets: Buckets,
    private readonly turns: OwnerTurns,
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
    await this.turns.take(companyId, async () => {
      await this.tickets.eraseAllOf(companyId);
      await this.buckets.eraseAllOf(companyId);
      await this.database.update('companies', companyId, { name: '', closed: true });
    });
  }
}
