import { Controller } from '@nestjs/common';
import { CompanyChanged, CompanyClosed, CompanyCreated, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { ScreenService } from '../screens/screen.service.ts';
import { Buckets } from '../storage/buckets.ts';
import { TicketService } from '../support/ticket.service.ts';
import { OwnerTurns } from './owner-turns.ts';

@Controller()
export class CompanyHandler {
  constructor(
    private readonly database: Database,
    private readonly tickets: TicketService,
    private readonly buckets: Buckets,
    private readonly screens: ScreenService,
    private readonly turns: OwnerTurns,
  ) {}

  @OnEvent(CompanyCreated)
  copy({ aggregateId: id, data }: Recorded<typeof CompanyCreated>): Promise<void> {
    return this.database.insert('companies', { id, name: data.name, timeZone: data.timeZone });
  }

  @OnEvent(CompanyChanged)
  change({ aggregateId: id, data }: Recorded<typeof CompanyChanged>): Promise<void> {
    return this.database.update('companies', id, { name: data.name, timeZone: data.timeZone });
  }

  @OnEvent(CompanyClosed)
  async erase({ aggregateId: companyId }: Recorded<typeof CompanyClosed>): Promise<void> {
    await this.turns.take(companyId, async () => {
      await this.tickets.eraseAllOf(companyId);
      await this.screens.eraseAllOf(companyId);
      await this.buckets.eraseAllOf(companyId);
      await this.database.update('companies', companyId, { name: '', closed: true });
    });
  }
}
