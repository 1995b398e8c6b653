import { Injectable } from '@nestjs/common';
import {
  type AlarmEnd,
  AlarmFired,
  AlarmJoined,
  AlarmResolved,
  AnnounceResolution,
  instantOfMicros,
} from '@valvur/contracts';
import { Clock, CommandOutbox, Database, Metrics, newId, Tracing } from '@valvur/kit';
import type { Fire, Outcome, Reading } from '../evaluation/model.ts';
import type { StoredWatch } from '../watches/watch-store.ts';
import { type AlarmRef, AlarmStore } from './alarm-store.ts';
import { Announcements } from './announcements.ts';
import { Switching } from './switching.ts';

const LATE_MS = 60_000;

/** A late alarm may have ended further on in the backlog, and then nothing should be switched for it. */
const LATE_SWITCH_WAIT_MS = 15_000;

/** Turns the evaluator's outcomes into alarms. Call in its transaction, so that they commit with its state. */
@Injectable()
export class AlarmRaising {
  private readonly raised;

  constructor(
    private readonly database: Database,
    private readonly alarms: AlarmStore,
    private readonly announcements: Announcements,
    private readonly switching: Switching,
    private readonly outbox: CommandOutbox,
    private readonly tracing: Tracing,
    private readonly clock: Clock,
    metrics: Metrics,
  ) {
    this.raised = metrics.counter('alarms_total', 'Alarms that were raised');
  }

  /** It notes the open alarm in the watch. */
  async take(watch: StoredWatch, outcome: Outcome, test: boolean): Promise<void> {
    if (outcome.type === 'fire') {
      const alarmId =
        (outcome.isGatewayDead && (await this.join(watch, outcome))) ||
        (await this.raise(watch, outcome, test));
      if (!test) watch.alarmId = alarmId;
      return;
    }
    const { alarmId } = watch;
    const { atMicros, value } = outcome;
    if (!alarmId) return;
    if (value !== null) await this.keepEvidence(alarmId, [[atMicros, value]]);
    if (outcome.type === 'observe') return;
    watch.alarmId = null;
    await this.end(alarmId, { at: instantOfMicros(atMicros), value, reason: 'cleared' });
  }

  async end(alarmId: string, end: AlarmEnd): Promise<void> {
    const alarm = await this.alarms.hold(alarmId);
    if (!alarm || !(await this.alarms.record(alarm, { type: AlarmResolved.type, data: end }))) return;
    await this.database.sql`delete from alarm_timers where alarm_id = ${alarmId}`;
    const { companyId, gatewayId } = alarm;
    await this.outbox.send(AnnounceResolution, { alarmId, companyId, gatewayId, end }, companyId);
  }

  private raise(watch: StoredWatch, fire: Fire, test: boolean): Promise<string> {
    const { companyId, ruleId, rule, gatewayId } = watch;
    const alarm = { id: newId(), companyId };
    const at = instantOfMicros(fire.atMicros);
    const sensor = fire.isGatewayDead
      ? { sensorId: null, sensorName: null }
      : { sensorId: watch.sensorId, sensorName: watch.name };
    const data = {
      ruleId,
      rule,
      gatewayId,
      ...sensor,
      beganAt: instantOfMicros(fire.beganMicros),
      at,
      late: this.isLate(fire),
      test,
    };

    // The alarm's id finds its whole way to the recipient in the logs.
    return this.tracing.within('raise alarm', 'internal', { correlationId: alarm.id }, async () => {
      await this.alarms.record(alarm, { type: AlarmFired.type, data });
      await this.database.insert('alarm_values', { alarmId: alarm.id, value: fire.value });
      await this.keepEvidence(alarm.id, fire.evidence);
      await this.announcements.send(alarm, rule);
      this.database.afterCommit(() => this.raised.inc());
      // No reading will ever end a test.
      if (test) await this.alarms.record(alarm, { type: AlarmResolved.type, data: { at, reason: 'test' } });
      else await this.act(alarm, watch, fire);
      return alarm.id;
    });
  }

  /** A dead gateway is one alarm, however many rules find it so. Each rule's recipients are told of that one. */
  private async join(watch: StoredWatch, fire: Fire): Promise<string | undefined> {
    const { companyId, gatewayId, ruleId, rule } = watch;
    const [open] = await this.database.sql<{ id: string }[]>`
      select id from alarms where gateway_id = ${gatewayId} and sensor_id is null and state <> 'resolved' for update`;
    if (!open) return undefined;
    const alarm = { id: open.id, companyId };
    if (await this.alarms.record(alarm, { type: AlarmJoined.type, data: { ruleId, name: rule.name } })) {
      await this.announcements.send(alarm, rule);
      await this.act(alarm, watch, fire);
    }
    return alarm.id;
  }

  private async act(alarm: AlarmRef, { rule }: StoredWatch, fire: Fire): Promise<void> {
    if (rule.remindEveryMinutes)
      await this.alarms.setTimer(
        alarm.id,
        { type: 'remind' },
        this.clock.after(rule.remindEveryMinutes * 60_000),
      );
    for (const action of rule.actions.filter((it) => it.type === 'switch')) {
      if (this.isLate(fire))
        await this.alarms.setTimer(alarm.id, action, this.clock.after(LATE_SWITCH_WAIT_MS));
      else await this.switching.switch(alarm, action.id, action.on);
    }
  }

  private async keepEvidence(alarmId: string, readings: Reading[]): Promise<void> {
    if (readings.length === 0) return;
    const { sql } = this.database;
    await sql`insert into alarm_readings ${sql(readings.map(([atMicros, value]) => ({ alarmId, atMicros, value })))} on conflict do nothing`;
  }

  private isLate({ atMicros }: Fire): boolean {
    return this.clock.now().getTime() - atMicros / 1000 > LATE_MS;
  }
}
