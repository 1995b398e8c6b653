import type { Condition } from '@valvur/contracts';
import { describe, expect, it } from 'vitest';
import { ruleDecider } from './rule.decider.ts';

function define(kind: string, condition: Condition) {
  const rule = {
    name: 'Rule',
    gatewayId: 'gateway',
    sensorId: 'sensor',
    kind,
    condition,
    forSeconds: 0,
    actions: [],
  };
  return ruleDecider.decide({ type: 'DefineRule', rule }, ruleDecider.initialState);
}

describe('defining a rule', () => {
  it('takes a limit that a reading can cross', () => {
    expect(define('Water', { type: 'above', value: 0 })).toMatchObject([{ type: 'alerts.rule.created' }]);
    expect(define('Unlisted', { type: 'below', value: -5 })).toHaveLength(1);
  });

  it('refuses one that none can', () => {
    expect(() => define('Water', { type: 'above', value: 1 })).toThrow('Water is never above 1');
    expect(() => define('Humidity', { type: 'below', value: 0 })).toThrow('Humidity is never below 0');
  });
});
