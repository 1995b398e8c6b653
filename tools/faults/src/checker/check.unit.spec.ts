import { describe, expect, it } from 'vitest';
import { check } from './check.ts';
import type { Evidence } from './evidence.ts';

const at = (number: number) => new Date(number * 1000).toISOString();

/** Six readings, of which the third and fourth are an excursion, with everything as it should be. */
function sound() {
  const numbers = [0, 1, 2, 3, 4, 5];
  const alarm = { id: 'alarm', ruleId: 'rule', ruleName: 'Gas', beganAt: at(2), state: 'resolved' as const };
  const gateway: Evidence['gateways'][number] = {
    name: 'G',
    acknowledged: numbers.map((number) => ({
      number,
      isHigh: number === 2 || number === 3,
      atMs: number * 1000,
      isPromised: true,
    })),
    stored: numbers.map((number) => ({ number, at: at(number) })),
    alarms: [alarm],
  };
  const call = { id: 'first', type: 'alarm.fired', alarmId: 'alarm', atMs: 2_300 };
  const evidence: Evidence = {
    ruleId: 'rule',
    gateways: [gateway],
    calls: [call, { ...call, id: 'second', type: 'alarm.resolved' }],
    deliveries: [{ id: 'mail', alarmId: 'alarm' }],
    mailIds: ['mail'],
  };
  return { evidence, gateway, alarm, call };
}

describe('the checker', () => {
  it('passes a sound run, and counts what it saw', () => {
    expect(check(sound().evidence)).toEqual({
      violations: [],
      readings: 6,
      lostWithinLimits: 0,
      alarms: 1,
      missedWithinLimits: 0,
      messages: 3,
      repeats: 0,
      delaysMs: [300],
    });
  });

  it.each<[string, (run: ReturnType<typeof sound>) => unknown]>([
    ['G: reading 5 is stored 0 times', ({ gateway }) => gateway.stored.pop()],
    ['G: reading 1 is stored 2 times', ({ gateway }) => gateway.stored.push({ number: 1, at: at(9) })],
    ['G: the excursion at reading 2 has 0 alarms', ({ gateway }) => gateway.alarms.pop()],
    [
      'G: the excursion at reading 2 has 2 alarms',
      ({ gateway, alarm }) => gateway.alarms.push({ ...alarm, beganAt: at(3) }),
    ],
    [
      `G: a false alarm of "Gas" began at ${at(5)}`,
      ({ gateway, alarm }) => gateway.alarms.push({ ...alarm, beganAt: at(5) }),
    ],
    [
      `G: a false alarm of "Offline" began at ${at(2)}`,
      ({ gateway, alarm }) => gateway.alarms.push({ ...alarm, ruleId: 'other', ruleName: 'Offline' }),
    ],
    ['G: alarm alarm has not ended', ({ alarm }) => Object.assign(alarm, { state: 'firing' })],
    ['Alarm alarm had 0 webhook calls', ({ evidence }) => evidence.calls.shift()],
    ['Alarm alarm had 0 webhook calls about its end', ({ evidence }) => evidence.calls.pop()],
    ['Alarm alarm had 2 webhook calls', ({ evidence, call }) => evidence.calls.push({ ...call, id: 'new' })],
    ['Alarm alarm had 0 e-mails', ({ evidence }) => evidence.mailIds.pop()],
  ])('finds that %s', (violation, spoil) => {
    const run = sound();
    spoil(run);

    expect(check(run.evidence).violations).toEqual([violation]);
  });

  it('counts a message that came again under its id', () => {
    const { evidence, call } = sound();
    evidence.calls.push(call);

    expect(check(evidence)).toMatchObject({ violations: [], repeats: 1 });
  });

  it('counts what a stated limit let go, and wants an alarm unless all of its excursion is excused', () => {
    const { evidence, gateway } = sound();
    gateway.alarms = [];
    gateway.stored.splice(2, 1);
    gateway.acknowledged[2]!.isPromised = false;
    expect(check(evidence).violations).toEqual(['G: the excursion at reading 2 has 0 alarms']);

    gateway.acknowledged[3]!.isPromised = false;
    expect(check(evidence)).toMatchObject({ violations: [], lostWithinLimits: 1, missedWithinLimits: 1 });
  });
});
