import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AlarmEscalated,
  AlarmReminded,
  type CommandData,
  type FollowUp,
  type RecordedRule,
  type ScheduleEscalation,
} from '@valvur/contracts';
import { Background, Clock, Database, Metrics, newId, Tracing } from '@valvur/kit';
import { AlarmStore, type HeldAlarm, type Task } from './alarm-store.ts';
import { Announcements } from './announcements.ts';
import { Switching } from './switching.ts';

const MINUTE_MS = 60_000;
const REST_MS = 1_000;
const TIMERS_PER_ROUND = 200;

/** What an open alarm does later: remind, escalate and switch. It runs on the clock, so it goes on while no ticks come. */
@Injectable()
export class FollowUps implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly alarms: AlarmStore,
    private readonly announcements: Announcements,
    private readonly switching: Switching,
    private readonly background: Background,
    private readonly metrics: Metrics,
    private readonly tracing: Tracing,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat("alarms' timers", REST_MS, () => this.runDue(), this.alarms.timerSet);
    this.metrics.gauge(
      'timer_lateness_seconds',
      'How long the oldest reminder, escalation or switch has been due',
      [],
      () => this.database.sql<{ value: number }[]>`
        select greatest(extract(epoch from ${this.clock.now()}::timestamptz - min(due_at)), 0)::float8 as value
        from alarm_timers`,
    );
  }

  async scheduleEscalation({
    alarmId,
    afterMinutes: steps,
  }: CommandData<typeof ScheduleEscalation>): Promise<void> {
    const alarm = await this.alarms.hold(alarmId);
    if (alarm?.state !== 'firing') return;
    for (const afterMinutes of steps) {
      const dueMs = Math.max(
        Date.parse(alarm.raisedAt) + afterMinutes * MINUTE_MS,
        new Date(alarm.snoozedUntil ?? 0).getTime(),
      );
      await this.alarms.setTimer(alarmId, { type: 'escalate', afterMinutes }, new Date(dueMs));
    }
  }

  async runDue(): Promise<void> {
    const due = await this.database.sql<{ id: number; alarmId: string }[]>`
      select id, alarm_id from alarm_timers where due_at <= ${this.clock.now()} order by due_at, id limit ${TIMERS_PER_ROUND}`;
    for (const { id, alarmId } of due) {
      await this.tracing.within('follow up alarm', 'internal', { correlationId: alarmId }, () =>
        this.database.transaction(() => this.run(id, alarmId)),
      );
    }
    if (due.length === TIMERS_PER_ROUND) this.alarms.timerSet.call();
  }

  private async run(timerId: number, alarmId: string): Promise<void> {
    const alarm = await this.alarms.hold(alarmId);
    // Another replica may have run it, or a snooze moved it.
    const [timer] = await this.database.sql<{ task: Task }[]>`
      delete from alarm_timers where id = ${timerId} and due_at <= ${this.clock.now()} returning task`;
    if (!alarm || !timer) return;
    const { task } = timer;
    if (task.type === 'switch') return this.switching.switch(alarm, task.id, task.on);

    const isReminder = task.type === 'remind';
    const wish = isReminder
      ? { type: AlarmReminded.type, data: {} }
      : { type: AlarmEscalated.type, data: task };
    if (!(await this.alarms.record(alarm, wish))) return;
    const followUp: FollowUp = isReminder
      ? { topic: 'reminder', id: newId(), escalatedMinutes: alarm.escalatedMinutes }
      : { topic: 'escalation', id: newId(), escalatedMinutes: task.afterMinutes };
    const rules = await this.rulesOf(alarm);
    for (const rule of rules) await this.announcements.send(alarm, rule, followUp);

    const minutes = Math.min(...rules.map(({ remindEveryMinutes }) => remindEveryMinutes ?? Infinity));
    if (isReminder && minutes < Infinity)
      await this.alarms.setTimer(alarmId, task, this.clock.after(minutes * MINUTE_MS));
  }

  /** A dead gateway's alarm may be held by several. */
  private async rulesOf({ id, rule }: HeldAlarm): Promise<RecordedRule[]> {
    const rules = await this.database.sql<{ details: RecordedRule }[]>`
      select details from rules where id in (select rule_id from watches where alarm_id = ${id}) order by id`;
    return rules.length > 0 ? rules.map(({ details }) => details) : [rule];
  }
}
