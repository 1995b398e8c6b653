import { Controller } from '@nestjs/common';
import {
  AnnounceAlarm,
  AnnounceResolution,
  type CommandData,
  GatewayDeleted,
  type Recorded,
  WithdrawFollowUps,
} from '@valvur/contracts';
import { Database, OnCommand, OnEvent } from '@valvur/kit';
import { Messages } from '../deliveries/messages.ts';
import { AlarmEnds } from './alarm-ends.ts';
import { Announcer } from './announcer.ts';

@Controller()
export class AlarmHandler {
  constructor(
    private readonly database: Database,
    private readonly messages: Messages,
    private readonly announcer: Announcer,
    private readonly ends: AlarmEnds,
  ) {}

  @OnCommand(AnnounceAlarm)
  announce(announcement: CommandData<typeof AnnounceAlarm>): Promise<void> {
    return this.unlessDeleted(announcement.alarm, () => this.announcer.announce(announcement));
  }

  @OnCommand(WithdrawFollowUps)
  withdraw({ alarmId, companyId }: CommandData<typeof WithdrawFollowUps>): Promise<void> {
    return this.messages.inTurn(companyId, () => this.ends.withdrawFollowUps(alarmId));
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
