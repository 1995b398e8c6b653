import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  type Alarm,
  AlarmAcknowledged,
  type AlarmNote,
  AlarmSnoozed,
  AskLinkedAlarm,
  WithdrawFollowUps,
} from '@valvur/contracts';
import {
  actAs,
  Clock,
  CommandOutbox,
  Database,
  DomainError,
  type Member,
  newId,
  Questions,
} from '@valvur/kit';
import type { z } from 'zod';
import { AlarmQueries } from './alarm-queries.ts';
import { AlarmStore, type HeldAlarm } from './alarm-store.ts';

interface Writer {
  userId: string | null;
  /** Of somebody who is no user. */
  name: string;
  byLink: boolean;
}

/** What people do about an alarm. */
@Injectable()
export class AlarmHandling implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly alarms: AlarmStore,
    private readonly queries: AlarmQueries,
    private readonly questions: Questions,
    private readonly outbox: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.questions.answer(AskLinkedAlarm, (request) => this.followLink(request));
  }

  async acknowledge(caller: Member, id: string, note: AlarmNote): Promise<void> {
    await this.queries.get(caller, id);
    await this.takeOn(id, note, {
      userId: caller.actor.type === 'user' ? caller.actor.id : null,
      name: '',
      byLink: false,
    });
  }

  async snooze(caller: Member, id: string, minutes: number): Promise<void> {
    await this.queries.get(caller, id);
    const until = this.clock.after(minutes * 60_000);
    await this.holding(id, async (alarm) => {
      await this.alarms.record(alarm, { type: AlarmSnoozed.type, data: { until: until.toISOString() } });
      await this.database.sql`
        update alarm_timers set due_at = greatest(due_at, ${until}) where alarm_id = ${id} and task ->> 'type' = 'escalate'`;
      await this.alarms.setTimer(id, { type: 'remind' }, until);
    });
  }

  /** notifications has checked the link, and knows whom it was sent to. */
  private async followLink({
    alarmId,
    acknowledgement,
    ...reach
  }: z.output<typeof AskLinkedAlarm.request>): Promise<Alarm | null> {
    const find = (): Promise<Alarm | undefined> => this.queries.find(reach, alarmId);
    if (acknowledgement && (await find())) {
      const { userId, name, ...note } = acknowledgement;
      if (userId) actAs({ type: 'user', id: userId });
      await this.takeOn(alarmId, note, { userId, name: userId ? '' : name, byLink: true });
    }
    return (await find()) ?? null;
  }

  private takeOn(alarmId: string, note: AlarmNote, { byLink, ...writer }: Writer): Promise<void> {
    return this.holding(alarmId, async (alarm) => {
      const noteId = newId();
      await this.alarms.record(alarm, { type: AlarmAcknowledged.type, data: { noteId, byLink } });
      await this.database.insert('alarm_notes', { id: noteId, alarmId, ...writer, ...note });
      await this.database
        .sql`delete from alarm_timers where alarm_id = ${alarmId} and task ->> 'type' <> 'switch'`;
      await this.outbox.send(WithdrawFollowUps, { alarmId, companyId: alarm.companyId }, alarm.companyId);
    });
  }

  private holding(id: string, work: (alarm: HeldAlarm) => Promise<void>): Promise<void> {
    return this.database.transaction(async () => {
      const alarm = await this.alarms.hold(id);
      if (!alarm) throw new DomainError('alarm_not_found');
      await work(alarm);
    });
  }
}
