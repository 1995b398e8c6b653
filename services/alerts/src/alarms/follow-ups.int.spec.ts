import { AnnounceAlarm, SwitchForAlarm } from '@valvur/contracts';
import { Database } from '@valvur/kit';
import { describe, expect, it } from 'vitest';
import { startAlerts } from '../test/start-alerts.ts';
import { AlarmHandling } from './alarm-handling.ts';
import { AlarmQueries } from './alarm-queries.ts';
import { FollowUps } from './follow-ups.ts';

describe('a firing alarm', () => {
  it('reminds and escalates, pauses while snoozed, and stops when acknowledged', async () => {
    const { rig, get, caller, rule, report, judged, commands } = await startAlerts();
    await rule({ remindEveryMinutes: 10 });
    report(9);
    const { id } = (await judged())[0]!;
    await get(Database).transaction(() =>
      get(FollowUps).scheduleEscalation({ alarmId: id, afterMinutes: [4.5, 15, 120] }),
    );
    async function followUpsAfter(minutes: number) {
      rig.clock.time += minutes * 60_000;
      await get(FollowUps).runDue();
      return (await commands(AnnounceAlarm.type))
        .slice(1)
        .map(({ followUp }) => `${followUp.topic} ${followUp.escalatedMinutes}`);
    }

    expect(await followUpsAfter(4)).toEqual([]);
    expect(await followUpsAfter(6)).toEqual(['escalation 4.5', 'reminder 4.5']);
    await get(AlarmHandling).snooze(caller, id, 30);
    expect(await followUpsAfter(29)).toHaveLength(2);
    expect((await followUpsAfter(1)).slice(2)).toEqual(['escalation 15', 'reminder 15']);
    await get(AlarmHandling).acknowledge(caller, id, { cause: 'Door left open', action: 'Shut it' });
    await get(AlarmHandling).acknowledge(caller, id, { cause: '', action: 'Moved the stock' });

    expect(await followUpsAfter(600)).toHaveLength(4);
    await expect(get(AlarmHandling).snooze(caller, id, 5)).rejects.toMatchObject({
      code: 'alarm_not_firing',
    });
    const { state, steps } = await get(AlarmQueries).evidence(caller, id);
    expect(state).toBe('acknowledged');
    expect(steps.slice(-2)).toMatchObject([
      { type: 'acknowledged', cause: 'Door left open' },
      { type: 'noted', action: 'Moved the stock' },
    ]);
  });
});

describe('two rules that switch one relay back and forth', () => {
  it('are stopped by the guard, which shows on the timeline', async () => {
    const { get, caller, addSensor, rule, report, judged, commands } = await startAlerts();
    const id = await addSensor('Switch', 'Fan');
    await rule({ actions: [{ type: 'switch', id, on: true }] });
    await rule({ condition: { type: 'below', value: 4 }, actions: [{ type: 'switch', id, on: false }] });

    for (const value of [9, 3, 9, 3, 9, 3]) {
      report(value);
      await judged();
      await get(FollowUps).runDue();
    }

    expect((await commands(SwitchForAlarm.type)).map(({ on }) => on)).toEqual([
      true,
      false,
      true,
      false,
      true,
    ]);
    const { steps } = await get(AlarmQueries).evidence(caller, (await judged()).at(-1)!.id);
    expect(steps).toMatchObject([
      { type: 'raised' },
      { type: 'switch_blocked', details: { name: 'Fan', on: false } },
    ]);
  });
});
