import { Injectable } from '@nestjs/common';
import { AlarmSwitchBlocked, AlarmSwitched, SwitchForAlarm } from '@valvur/contracts';
import { Clock, CommandOutbox, Database, newId } from '@valvur/kit';
import { type AlarmRef, AlarmStore } from './alarm-store.ts';

/** Rules that have undone a switching this often are taken to be feeding each other. */
const LOOP = { switchings: 3, withinMs: 10 * 60_000 };
const SWITCH_WITHIN_MS = 2 * 60_000;

/** A rule's action on a relay or plug. Call while holding the alarm. */
@Injectable()
export class Switching {
  constructor(
    private readonly database: Database,
    private readonly alarms: AlarmStore,
    private readonly outbox: CommandOutbox,
    private readonly clock: Clock,
  ) {}

  async switch(alarm: AlarmRef, sensorId: string, on: boolean): Promise<void> {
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
