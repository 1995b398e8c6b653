import { Controller } from '@nestjs/common';
import { GatewayChanged, GatewayDeleted, GatewayRegistered, type Recorded } from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { TicketService } from '../support/ticket.service.ts';

@Controller()
export class GatewayHandler {
  constructor(
    private readonly database: Database,
    private readonly tickets: TicketService,
  ) {}

  @OnEvent(GatewayRegistered)
  copy({ aggregateId: id, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    return this.database.insert('gateways', { id, companyId, name: data.name, siteId: data.siteId ?? null });
  }

  @OnEvent(GatewayChanged)
  change({ aggregateId: id, data: { name, siteId } }: Recorded<typeof GatewayChanged>): Promise<void> {
    return this.database.update('gateways', id, { name, siteId });
  }

  @OnEvent(GatewayDeleted)
  async forget({ aggregateId: id }: Recorded<typeof GatewayDeleted>): Promise<void> {
    await this.database.sql`delete from gateways where id = ${id}`;
    await this.tickets.dropGateway(id);
  }
}
