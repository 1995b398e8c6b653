import type { ConnectionProblem, GatewayMessage } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { progressOf } from './progress.ts';

const ISSUED = Date.parse('2026-03-01T10:00:00Z');
const NOTHING = { hasConnected: false, hasSentMessage: false, hasSentReadings: false, problem: undefined };

const at = (seconds: number) => new Date(ISSUED + seconds * 1000).toISOString();
const entry = (type: GatewayMessage['type'], seconds: number, readings = 0) => ({
  type,
  at: at(seconds),
  readings,
});
const refusal = (reason: ConnectionProblem, seconds: number) => ({ reason, at: at(seconds) });

it('goes from a connection to a message to readings', () => {
  expect(progressOf(ISSUED, null, [])).toEqual(NOTHING);
  expect(progressOf(ISSUED, null, [entry('connected', 1)])).toEqual({ ...NOTHING, hasConnected: true });
  expect(progressOf(ISSUED, null, [entry('message', 2)])).toEqual({
    ...NOTHING,
    hasConnected: true,
    hasSentMessage: true,
  });
  expect(progressOf(ISSUED, null, [entry('message', 3, 2)]).hasSentReadings).toBe(true);
});

it('takes nothing from the old secret, or from a test reading, as proof', () => {
  const log = [
    entry('test', 5, 1),
    entry('disconnected', 1),
    entry('message', -1, 3),
    entry('connected', -60),
  ];
  expect(progressOf(ISSUED, refusal('wrong_client_id', -90), log)).toEqual(NOTHING);
});

it('explains a refusal until the device gets past it', () => {
  const wrong = refusal('wrong_credentials', 5);
  expect(progressOf(ISSUED, wrong, [entry('connected', 2)]).problem).toBe('wrong_credentials');
  expect(progressOf(ISSUED, wrong, [entry('connected', 9)]).problem).toBeUndefined();
});

it('keeps explaining a space in a topic, with which the device connects again and again', () => {
  expect(progressOf(ISSUED, refusal('bad_topic', 5), [entry('connected', 9)]).problem).toBe('bad_topic');
});
