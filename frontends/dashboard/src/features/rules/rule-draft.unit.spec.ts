import { describe, expect, it } from 'vitest';
import { parseDraft, type RuleDraft } from './rule-draft.ts';

const DRAFT: RuleDraft = {
  name: ' Too warm ',
  gatewayId: 'gateway',
  sensorId: 'sensor',
  kind: 'Temperature',
  type: 'above',
  limit: '7,5',
  holdMinutes: '2.5',
  severity: 'critical',
  email: 'On-Call@example.com ',
};

describe('parseDraft', () => {
  it('makes a rule whose e-mail is in the language of the page', () => {
    expect(parseDraft(DRAFT, 'en').value).toEqual({
      name: 'Too warm',
      sensorId: 'sensor',
      kind: 'Temperature',
      condition: { type: 'above', value: 7.5 },
      forSeconds: 150,
      severity: 'critical',
      actions: [{ type: 'email', to: 'on-call@example.com', language: 'en' }],
    });
  });

  it.each([
    ['above', 0],
    ['below', 1],
  ] as const)('needs no limit for a state: %s %i', (type, value) => {
    expect(parseDraft({ ...DRAFT, kind: 'Contact', type, limit: '' }, 'tr').value?.condition).toEqual({
      type,
      value,
    });
  });

  it.each([
    [{ name: ' ' }, { name: 'form.name.invalid' }],
    [{ sensorId: undefined, kind: undefined }, { sensorId: 'form.choose' }],
    [{ limit: '' }, { limit: 'ui.number.not_a_number' }],
    [{ kind: 'Humidity', limit: '100' }, { limit: 'rule.limit.unreachable' }],
    [{ holdMinutes: '-1' }, { holdMinutes: 'rule.hold.outOfRange' }],
    [{ holdMinutes: '10081' }, { holdMinutes: 'rule.hold.outOfRange' }],
    [{ email: 'nobody' }, { email: 'form.email.invalid' }],
  ])('refuses %o', (change, errors) => {
    expect(parseDraft({ ...DRAFT, ...change }, 'en')).toEqual({ errors });
  });
});
