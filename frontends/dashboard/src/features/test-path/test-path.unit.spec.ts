import type { Condition, Delivery } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { type Findings, positionOf, stateOf, STEPS } from './step-states.ts';
import { trippingValue, verdictOn } from './tripping.ts';

it.each<[string, Condition, number | undefined]>([
  ['Temperature', { type: 'above', value: 8 }, 9],
  ['Temperature', { type: 'below', value: -18.5 }, -19],
  ['Temperature', { type: 'outside', min: 2, max: 8 }, 9],
  ['Temperature', { type: 'inside', min: 2.2, max: 2.4 }, 2.4],
  ['Temperature', { type: 'equal', value: 0.5 }, 0.5],
  ['Humidity', { type: 'outside', min: 30, max: 100 }, 29],
  ['Humidity', { type: 'not_equal', value: 100 }, 99],
  ['Contact', { type: 'state', value: 0 }, 0],
  ['Temperature', { type: 'stuck', seconds: 60 }, undefined],
])('suggests for %s %j the value %s', (kind, condition, value) => {
  expect(trippingValue(kind, condition)).toBe(value);
});

it('says why a rule is not tripped', () => {
  const above: Condition = { type: 'above', value: 8 };
  expect(verdictOn({ active: true, condition: above }, 8)).toBe('in_order');
  expect(verdictOn({ active: false, condition: above }, 9)).toBe('inactive');
  expect(verdictOn({ active: true, condition: { type: 'no_data', seconds: 60 } }, 9)).toBe('needs_history');
});

const sent = (...states: Delivery['state'][]) => [states.map((state) => ({ state }) as Delivery)];
const PASSED: Findings = {
  stored: 'accepted',
  verdicts: ['trips', 'in_order'],
  alarmCount: 1,
  deliveries: sent('accepted', 'delivered'),
  isOverdue: false,
};

it.each<[Partial<Findings>, string?, string?]>([
  [{}],
  [{ stored: undefined, alarmCount: 0 }, 'stored'],
  [{ stored: undefined, alarmCount: 0, isOverdue: true }, 'stored', 'notStored'],
  [{ stored: 'rejected', alarmCount: 0 }, 'stored', 'rejected'],
  [{ verdicts: [], alarmCount: 0 }, 'rules', 'noRule'],
  [{ verdicts: ['inactive'], alarmCount: 0 }, 'rules', 'notTripped'],
  [{ verdicts: ['trips', 'trips'], isOverdue: true }, 'alarms', 'noAlarm'],
  [{ deliveries: sent() }, 'messages'],
  [{ deliveries: sent(), isOverdue: true }, 'messages', 'nobody'],
  [{ deliveries: sent('accepted', 'failed') }, 'messages', 'failed'],
  [{ deliveries: sent('accepted', 'queued'), isOverdue: true }, 'messages', 'held'],
])('with %j is at %s, stopped by %s', (change, step, stop) => {
  expect(positionOf({ ...PASSED, ...change })).toEqual({ step, stop });
});

it('reaches no step after the one that it stopped at', () => {
  const states = STEPS.map((step) => stateOf(step, { step: 'rules', stop: 'noRule' }));
  expect(states).toEqual(['done', 'done', 'stopped', 'unreached', 'unreached']);
});
