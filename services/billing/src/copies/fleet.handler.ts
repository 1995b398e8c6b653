import { Controller } from '@nestjs/common';
import {
  GatewayActivated,
  GatewayChanged,
  GatewayDeactivated,
  GatewayDeleted,
  GatewayRegistered,
  GatewayRetired,
  type Recorded,
  SensorChanged,
  SensorDiscovered,
  SensorMerged,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';

/** Keeps just enough of the device register to count what is in use. */
@Controller()
export class FleetHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(GatewayRegistered)
  addGateway({ aggregateId: id, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    return this.database.insert('gateways', { id, companyId, siteId: data.siteId ?? null });
  }

  @OnEvent(GatewayChanged)
  moveGateway({ aggregateId: id, data: { siteId } }: Recorded<typeof GatewayChanged>): Promise<void> {
    return this.database.update('gateways', id, { siteId });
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
  async forgetGateway({ aggregateId: id }: Recorded<typeof GatewayDeleted>): Promise<void> {
    await this.database.sql`delete from sensors where gateway_id = ${id}`;
    await this.database.sql`delete from gateways where id = ${id}`;
  }

  @OnEvent(SensorDiscovered)
  addSensor({ aggregateId: id, data: { gatewayId } }: Recorded<typeof SensorDiscovered>): Promise<void> {
    return this.database.insert('sensors', { id, gatewayId });
  }

  @OnEvent(SensorChanged)
  changeSensor({ aggregateId: id, data: { hidden } }: Recorded<typeof SensorChanged>): Promise<void> {
    return this.database.update('sensors', id, { hidden });
  }

  @OnEvent(SensorMerged)
  async forgetSensor({ aggregateId: id }: Recorded<typeof SensorMerged>): Promise<void> {
    await this.database.sql`delete from sensors where id = ${id}`;
  }
}
