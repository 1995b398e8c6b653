import { Controller } from '@nestjs/common';
import {
  AnnounceAlarm,
  AnnounceResolution,
  type CommandData,
  GatewayDeleted,
  type Recorded,
} from '@valvur/contracts';
import { Clock, Database, OnCommand, OnEvent } from '@valvur/kit';
import { Messages } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { Directory } from '../directory/directory.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { AlarmEnds } from './alarm-ends.ts';
import { audienceOf } from './audience.ts';

@Controller()
export class AlarmHandler {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly scenarios: ScenarioService,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
    private readonly ends: AlarmEnds,
    private readonly clock: Clock,
  ) {}

  @OnCommand(AnnounceAlarm)
  announce({ alarm, recipients }: CommandData<typeof AnnounceAlarm>): Promise<void> {
    const { companyId } = alarm;
    return this.unlessDeleted(alarm, async () => {
      const { siteName, timeZone } = await this.directory.placeOf(companyId, alarm.siteId);
      const audience = audienceOf(alarm, {
        named: recipients,
        scenarios: await this.scenarios.allOf(companyId),
        members: await this.directory.membersOf(companyId),
        nowMs: this.clock.now().getTime(),
      });
      const matter = { topic: 'alarm', alarm: { ...alarm, siteName, timeZone } } as const;
      await this.outbox.post(...audience.map((route) => ({ ...route, companyId, matter })));
    });
  }

  @OnCommand(AnnounceResolution)
  resolve(resolution: CommandData<typeof AnnounceResolution>): Promise<void> {
    return this.unlessDeleted(resolution, () => this.ends.record(resolution));
  }

  @OnEvent(GatewayDeleted)
  eraseMessages({ aggregateId, companyId }: Recorded<typeof GatewayDeleted>): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      const { sql } = this.database;
      await sql`insert into tombstones (gateway_id) values (${aggregateId}) on conflict do nothing`;
      await sql`delete from alarm_ends where gateway_id = ${aggregateId}`;
      await this.messages.erase(sql`gateway_id = ${aggregateId}`);
    });
  }

  /** An alarm that was still on its way when its gateway was deleted leaves nothing behind. */
  private unlessDeleted(
    { companyId, gatewayId }: { companyId: string; gatewayId: string },
    work: () => Promise<void>,
  ): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      const buried = await this.database.sql`select from tombstones where gateway_id = ${gatewayId}`;
      if (buried.length === 0) await work();
    });
  }
}
