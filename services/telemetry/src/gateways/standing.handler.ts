import { Controller } from '@nestjs/common';
import {
  GatewayActivated,
  GatewayCameOnline,
  GatewayDeactivated,
  GatewayRetired,
  GatewayStoppedReporting,
  GatewayWentOffline,
  type Recorded,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import type { StandingChange } from '../reports/figures/uptime.ts';

/** Keeps when each gateway was up and in service, for reports of uptime. */
@Controller()
export class StandingHandler {
  constructor(private readonly database: Database) {}

  @OnEvent(GatewayCameOnline)
  comeOnline({ aggregateId, data }: Recorded<typeof GatewayCameOnline>): Promise<void> {
    return this.keep(aggregateId, data.at, 'up');
  }

  @OnEvent(GatewayStoppedReporting, GatewayWentOffline)
  goDown({
    aggregateId,
    data,
  }: Recorded<typeof GatewayStoppedReporting | typeof GatewayWentOffline>): Promise<void> {
    return this.keep(aggregateId, data.at, 'down');
  }

  @OnEvent(GatewayActivated)
  activate({ aggregateId, time }: Recorded<typeof GatewayActivated>): Promise<void> {
    return this.keep(aggregateId, time, 'activated');
  }

  @OnEvent(GatewayDeactivated, GatewayRetired)
  deactivate({
    aggregateId,
    time,
  }: Recorded<typeof GatewayDeactivated | typeof GatewayRetired>): Promise<void> {
    return this.keep(aggregateId, time, 'deactivated');
  }

  private keep(gatewayId: string, at: string, change: StandingChange['change']): Promise<void> {
    return this.database.insert('standing_changes', { gatewayId, at, change });
  }
}
