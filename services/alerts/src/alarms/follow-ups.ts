import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import {
  AlarmEscalated,
  AlarmReminded,
  AlarmSwitchBlocked,
  AlarmSwitched,
  type CommandData,
  type ScheduleEscalation,
  SwitchForAlarm,
} from '@valvur/contracts';
import { Background, Clock, CommandOutbox, Database, newId, workContext } from '@valvur/kit';
import { RuleQueries } from '../rules/rule-queries.ts';
import { AlarmStore, type HeldAlarm, type Task } from './alarm-store.ts';
import { Announcements } from './announcements.ts';

const MINUTE_MS = 60_000;
const REST_MS = 1_000;
const TIMERS_PER_ROUND = 200;

/** Rules that have undone a switching this often are taken to be feeding each other. */
const LOOP = { switchings: 3, withinMs: 10 * MINUTE_MS };
const SWITCH_WITHIN_MS = 2 * MINUTE_MS;

/** What an open alarm does later: remind, escalate and switch. It runs on the clock, so it goes on while no ticks come. */
@Injectable()
export class FollowUps implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly alarms: AlarmStore,
    private readonly rules: RuleQueries,
    private readonly announcements: Announcements,
    private readonly outbox: CommandOutbox,
    private readonly background: Background,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat("alarms' timers", REST_MS, () => this.runDue(), this.alarms.timerSet);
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
      await workContext.run({ correlationId: alarmId }, () =>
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
    if (task.type === 'switch') return this.switch(alarm, task.id, task.on);

    const rule = (await this.rules.recorded(alarm.ruleId)) ?? alarm.rule;
    if (task.type === 'escalate') {
      if (!(await this.alarms.record(alarm, { type: AlarmEscalated.type, data: task }))) return;
      return this.announcements.send(alarm, rule, {
        topic: 'escalation',
        id: newId(),
        escalatedMinutes: task.afterMinutes,
      });
    }
    if (!(await this.alarms.record(alarm, { type: AlarmReminded.type, data: {} }))) return;
    await this.announcements.send(alarm, rule, {
      topic: 'reminder',
      id: newId(),
      escalatedMinutes: alarm.escalatedMinutes,
    });
    if (rule.remindEveryMinutes)
      await this.alarms.setTimer(alarmId, task, this.clock.after(rule.remindEveryMinutes * MINUTE_MS));
  }

  private async switch(alarm: HeldAlarm, sensorId: string, on: boolean): Promise<void> {
    const [target] = await this.database.sql<{ name: string; switchings: number }[]>`
      select name, (
        select count(*) from alarm_steps
        where type = 'switched' and details ->> 'sensorId' = ${sensorId} and at > ${this.clock.after(-LOOP.withinMs)}
          and (details -> 'on')::boolean = ${!on}
      ) as switchings
      from sensors where id = ${sensorId}`;
    if (!target) return;
    const switching = { sensorId, name: target.name, on };
    // Only switchings the other way count, so that any number of leaks can each close the same valve.
    if (target.switchings >= LOOP.switchings) {
      await this.alarms.record(alarm, { type: AlarmSwitchBlocked.type, data: switching });
      return;
    }
    const commandId = newId();
    if (!(await this.alarms.record(alarm, { type: AlarmSwitched.type, data: { ...switching, commandId } })))
      return;
    const notAfter = this.clock.after(SWITCH_WITHIN_MS).toISOString();
    await this.outbox.send(SwitchForAlarm, { commandId, companyId: alarm.companyId, sensorId, on, notAfter });
  }
}
