import { Injectable } from '@nestjs/common';
import type { AlarmEnd, AnnounceResolution, CommandData } from '@valvur/contracts';
import { Database, type SqlFragment } from '@valvur/kit';
import { type Envelope, openAlarmIn } from '../deliveries/envelope.ts';
import { Messages, type StoredMessage } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';

/**
 * Tells an alarm's end to exactly those who were told of it, and never before they were: when it ends, or
 * else when their message goes out. Call in the company's turn.
 */
@Injectable()
export class AlarmEnds {
  constructor(
    private readonly database: Database,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
  ) {}

  async record({ alarmId, gatewayId, end }: CommandData<typeof AnnounceResolution>): Promise<void> {
    const { sql } = this.database;
    await sql`
      insert into alarm_ends (alarm_id, gateway_id, ending) values (${alarmId}, ${gatewayId}, ${this.database.json(end)})
      on conflict do nothing`;
    await this.withdrawFollowUps(alarmId);
    await this.tellThoseWho(sql`alarm_id = ${alarmId}`);
  }

  withdrawFollowUps(alarmId: string): Promise<void> {
    return this.messages.erase(this.database.sql`
      attempts = 0 and id in (select id from deliveries where alarm_id = ${alarmId} and topic in ('reminder', 'escalation'))`);
  }

  async hasEnded(alarmId: string): Promise<boolean> {
    return (await this.database.sql`select from alarm_ends where alarm_id = ${alarmId}`).length > 0;
  }

  /** For a message that has had its last attempt. */
  async follow(deliveryId: string): Promise<void> {
    await this.tellThoseWho(this.database.sql`id = ${deliveryId}`);
  }

  /** An alarm that is sent again by hand must not be the last word. */
  async allowAgain({ lane, envelope: { matter } }: StoredMessage): Promise<void> {
    const alarm = openAlarmIn(matter);
    if (!alarm) return;
    await this.database
      .sql`update messages set once_key = null where once_key = ${`${alarm.alarmId} resolution ${lane}`}`;
  }

  private async tellThoseWho(which: SqlFragment): Promise<void> {
    const told = await this.messages.where(this.database.sql`
      due_at is null and id in (
        select id from deliveries join alarm_ends using (alarm_id)
        where ${which} and state in ('accepted', 'delivered', 'unknown')
      )`);
    for (const { envelope } of told) await this.tell(envelope);
  }

  private async tell(told: Envelope): Promise<void> {
    const alarm = openAlarmIn(told.matter);
    if (!alarm) return;
    const [ended] = await this.database.sql<{ ending: AlarmEnd }[]>`
      select ending from alarm_ends where alarm_id = ${alarm.alarmId}`;
    if (ended) await this.outbox.post({ ...told, matter: { topic: 'resolution', alarm, end: ended.ending } });
  }
}
