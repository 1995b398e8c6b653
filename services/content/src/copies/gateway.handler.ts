import { Controller } from '@nestjs/common';
import {
  GatewayActivated,
  GatewayCameOnline,
  GatewayChanged,
  GatewayDeactivated,
  GatewayDeleted,
  GatewayRegistered,
  GatewayRetired,
  GatewayStoppedReporting,
  GatewayWentOffline,
  type Recorded,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { ScreenService } from '../screens/screen.service.ts';
import { TicketService } from '../support/ticket.service.ts';

@Controller()
export class GatewayHandler {
  constructor(
    private readonly database: Database,
    private readonly tickets: TicketService,
    private readonly screens: ScreenService,
  ) {}

  @OnEvent(GatewayRegistered)
  copy({ aggregateId: id, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    return this.database.insert('gateways', { id, companyId, name: data.name, siteId: data.siteId ?? null });
  }

  @OnEvent(GatewayChanged)
  change({ aggregateId: id, data: { name, siteId } }: Recorded<typeof GatewayChanged>): Promise<void> {
    return this.database.update('gateways', id, { name, siteId });
  }

  @OnEvent(GatewayCameOnline)
  comeOnline({ aggregateId: id }: Recorded<typeof GatewayCameOnline>): Promise<void> {
    return this.database.update('gateways', id, { online: true });
  }

  @OnEvent(GatewayStoppedReporting, GatewayWentOffline)
  goDown({
    aggregateId: id,
  }: Recorded<typeof GatewayStoppedReporting | typeof GatewayWentOffline>): Promise<void> {
    return this.database.update('gateways', id, { online: false });
  }

  @OnEvent(GatewayActivated)
  activate({ aggregateId: id }: Recorded<typeof GatewayActivated>): Promise<void> {
    return this.database.update('gateways', id, { active: true });
  }

  @OnEvent(GatewayDeactivated, GatewayRetired)
  deactivate({
    aggregateId: id,
  }: Recorded<typeof GatewayDeactivated | typeof GatewayRetired>): Promise<void> {
    return this.database.update('gateways', id, { active: false });
  }

  @OnEvent(GatewayDeleted)
  async forget({ aggregateId: id, companyId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    const sensors = await this.database.sql<
      { id: string }[]
    >`delete from sensors where gateway_id = ${id} returning id`;
    await this.screens.follow(companyId, new Map(sensors.map((sensor) => [sensor.id, null])));
    await this.database.sql`delete from gateways where id = ${id}`;
    await this.tickets.dropGateway(id);
  }
}
