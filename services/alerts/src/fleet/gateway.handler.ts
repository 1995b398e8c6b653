import { Controller } from '@nestjs/common';
import {
  BACK_TEST_DAYS,
  GatewayActivated,
  GatewayCameOnline,
  GatewayChanged,
  GatewayDeactivated,
  GatewayDeleted,
  GatewayRegistered,
  GatewayRetired,
  GatewayStoppedReporting,
  GatewayWentOffline,
  partitionOf,
  type Presence,
  type Recorded,
} from '@valvur/contracts';
import { Database, OnEvent } from '@valvur/kit';
import { AlarmStore } from '../alarms/alarm-store.ts';
import { MaintenanceService } from '../maintenance/maintenance.service.ts';
import { RuleService } from '../rules/rule.service.ts';
import { CompanyTurns } from '../watches/company-turns.ts';
import { WatchKeeper } from '../watches/watch-keeper.ts';

interface GatewayEvent {
  aggregateId: string;
  companyId: string | null;
}

/** Keeps our copy of gateways, and the watches on them. */
@Controller()
export class GatewayHandler {
  constructor(
    private readonly database: Database,
    private readonly turns: CompanyTurns,
    private readonly keeper: WatchKeeper,
    private readonly rules: RuleService,
    private readonly maintenance: MaintenanceService,
    private readonly alarms: AlarmStore,
  ) {}

  @OnEvent(GatewayRegistered)
  copy({ aggregateId: id, companyId, data }: Recorded<typeof GatewayRegistered>): Promise<void> {
    const { name, siteId, type, expectedIntervalSeconds, code } = data;
    return this.turns.alone(companyId, async () => {
      const { sql } = this.database;
      await sql`insert into gateways ${sql({ id, companyId, name, siteId, type, expectedIntervalSeconds, partition: partitionOf(code) })}`;
      await this.keeper.followGateway(companyId, id);
    });
  }

  @OnEvent(GatewayChanged)
  change(event: Recorded<typeof GatewayChanged>): Promise<void> {
    const { name, siteId, type, expectedIntervalSeconds } = event.data;
    return this.update(event, { name, siteId, type, expectedIntervalSeconds });
  }

  /** What was last known of its presence is from before it was turned off. */
  @OnEvent(GatewayActivated)
  async activate(event: Recorded<typeof GatewayActivated>): Promise<void> {
    await this.notePresence(event, 'online', event.time);
    await this.update(event, { active: true });
  }

  @OnEvent(GatewayDeactivated, GatewayRetired)
  deactivate(event: Recorded<typeof GatewayDeactivated | typeof GatewayRetired>): Promise<void> {
    return this.update(event, { active: false });
  }

  @OnEvent(GatewayCameOnline)
  noteOnline(event: Recorded<typeof GatewayCameOnline>): Promise<void> {
    return this.notePresence(event, 'online', event.data.at);
  }

  @OnEvent(GatewayStoppedReporting)
  noteSilent(event: Recorded<typeof GatewayStoppedReporting>): Promise<void> {
    return this.notePresence(event, 'not_reporting', event.data.at);
  }

  @OnEvent(GatewayWentOffline)
  noteOffline(event: Recorded<typeof GatewayWentOffline>): Promise<void> {
    return this.notePresence(event, 'offline', event.data.at);
  }

  @OnEvent(GatewayDeleted)
  erase({ aggregateId: id, companyId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    return this.turns.alone(companyId, async () => {
      const { sql } = this.database;
      await this.keeper.forgetGateway(id);
      await this.alarms.eraseAllOf(id);
      await this.rules.eraseAllOn(id);
      await this.maintenance.eraseAllOn(id);
      for (const table of ['sensors', 'merged_sensors', 'presence_changes'])
        await sql`delete from ${sql(table)} where gateway_id = ${id}`;
      await sql`delete from gateways where id = ${id}`;
    });
  }

  private update({ aggregateId: id, companyId }: GatewayEvent, columns: object): Promise<void> {
    return this.turns.alone(companyId, async () => {
      await this.database.update('gateways', id, columns);
      await this.keeper.followGateway(companyId, id);
    });
  }

  /** Only to start new watches off, and for back-tests: live evaluation sees presence in its batches. */
  private async notePresence(
    { aggregateId: id }: GatewayEvent,
    presence: Presence,
    at: string,
  ): Promise<void> {
    await this.database.sql`
      with expired as (
        delete from presence_changes where gateway_id = ${id} and at < (
          select max(at) from presence_changes
          where gateway_id = ${id} and at < ${at}::timestamptz - make_interval(days => ${BACK_TEST_DAYS})
        )
      )
      insert into presence_changes (gateway_id, at, presence) values (${id}, ${at}, ${presence})`;
  }
}
