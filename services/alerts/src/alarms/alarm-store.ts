import { Injectable } from '@nestjs/common';
import { AlarmErased, type AlarmState, type RecordedRule } from '@valvur/contracts';
import { Database, EventStore, Wakeup } from '@valvur/kit';
import { alarmDecider, type AlarmEvent } from './alarm.decider.ts';

export interface HeldAlarm {
  id: string;
  companyId: string;
  gatewayId: string;
  ruleId: string;
  rule: RecordedRule;
  state: AlarmState;
  raisedAt: string;
  snoozedUntil: string | null;
  escalatedMinutes: number;
}

export type AlarmRef = Pick<HeldAlarm, 'id' | 'companyId'>;

export type Task =
  | { type: 'remind' }
  | { type: 'escalate'; afterMinutes: number }
  | { type: 'switch'; id: string; on: boolean };

const KEPT_BESIDE = ['alarm_values', 'alarm_readings', 'alarm_notes', 'alarm_timers'];

/** Alarms and their timers, for whoever changes them. Call in a transaction. */
@Injectable()
export class AlarmStore {
  readonly timerSet = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  /** Everything that changes an alarm or its timers takes this lock first. */
  async hold(id: string): Promise<HeldAlarm | undefined> {
    const [alarm] = await this.database.sql<HeldAlarm[]>`select * from alarms where id = ${id} for update`;
    return alarm;
  }

  /** False if the alarm is past that. */
  async record(alarm: AlarmRef, wish: AlarmEvent): Promise<boolean> {
    return (await this.store.execute(alarmDecider, alarm, wish)).length > 0;
  }

  async setTimer(alarmId: string, task: Task, dueAt: Date): Promise<void> {
    await this.database.sql`
      insert into alarm_timers (alarm_id, task, due_at) values (${alarmId}, ${this.database.json(task)}, ${dueAt})
      on conflict (alarm_id, task) do update set due_at = excluded.due_at`;
    this.database.afterCommit(() => this.timerSet.call());
  }

  async eraseAllOf(gatewayId: string): Promise<void> {
    const { sql } = this.database;
    const alarms = await sql<
      HeldAlarm[]
    >`select id, company_id from alarms where gateway_id = ${gatewayId} order by id for update`;
    for (const alarm of alarms) await this.record(alarm, { type: AlarmErased.type, data: {} });
    for (const table of KEPT_BESIDE)
      await sql`delete from ${sql(table)} where alarm_id = any(${alarms.map(({ id }) => id)}::uuid[])`;
  }
}
