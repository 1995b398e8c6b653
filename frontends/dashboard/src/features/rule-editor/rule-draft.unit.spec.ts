import { type Condition, type PresetName, PRESETS, RuleDetails, ruleFromPreset } from '@valvur/contracts';
import { ApiError } from '@valvur/sdk';
import { describe, expect, it } from 'vitest';
import {
  blankDraft,
  closesAlarms,
  draftOf,
  parseRule,
  previewOf,
  type RuleDraft,
  withPreset,
} from './rule-draft.ts';
import { refusedErrors } from './rule-errors.ts';

const sensorId = '0198a000-0000-7000-8000-000000000001';
const gatewayId = '0198a000-0000-7000-8000-000000000002';

const DRAFT: RuleDraft = {
  ...blankDraft({ sensorId, gatewayId, kind: 'Temperature' }, [
    { type: 'email', to: 'On-Call@example.com ' },
  ]),
  name: ' Too warm ',
  limit: '7,5',
  holdMinutes: '2.5',
};
const RULE = parseRule(DRAFT, 'en').value!;

describe('parseRule', () => {
  it('reads what was typed, and suggests a hysteresis', () => {
    expect(RULE).toMatchObject({
      name: 'Too warm',
      sensorId,
      gatewayId: null,
      condition: { type: 'above', value: 7.5 },
      forSeconds: 150,
      hysteresis: 0.5,
      actions: [{ type: 'email', to: 'on-call@example.com' }],
    });
  });

  it.each<[Partial<RuleDraft>, number]>([
    [{ kind: 'CO2', limit: '1200' }, 24],
    [{ type: 'outside', min: '4', max: '4.4' }, 0.1],
    [{ kind: 'Humidity', type: 'below', limit: '100' }, 0],
    [{ hysteresis: '' }, 0],
    [{ hysteresis: '3', type: 'equal' }, 0],
  ])('gives %o a hysteresis of %d', (change, hysteresis) => {
    expect(parseRule({ ...DRAFT, ...change }, 'en').value?.hysteresis).toBe(hysteresis);
  });

  it.each<[Partial<RuleDraft>, object]>([
    [{ name: ' ' }, { name: 'form.name.invalid' }],
    [{ scope: 'site' }, { siteId: 'form.choose' }],
    [{ kind: undefined }, { kind: 'form.choose' }],
    [{ limit: '' }, { limit: 'ui.number.not_a_number' }],
    [{ kind: 'Humidity', limit: '100' }, { limit: 'fault.never_true' }],
    [{ type: 'outside', min: '8', max: '2' }, { min: 'fault.min_above_max' }],
    [{ type: 'outside', min: '2', max: '8', hysteresis: '4' }, { hysteresis: 'fault.never_ends' }],
    [{ type: 'offline' }, { scope: 'fault.needs_gateway' }],
    [{ type: 'rate', change: '0' }, { change: 'rule.change.outOfRange' }],
    [{ type: 'no_data', minutes: '0' }, { minutes: 'rule.period.outOfRange' }],
    [{ holdMinutes: '-1' }, { holdMinutes: 'rule.hold.outOfRange' }],
    [{ holdMinutes: '10081' }, { holdMinutes: 'rule.hold.outOfRange' }],
    [{ remindMinutes: '1.5' }, { remindMinutes: 'rule.remind.outOfRange' }],
    [{ schedule: { days: [], from: '08:00', to: '09:00' } }, { schedule: 'ui.window.noDay' }],
    [{ actions: [{ type: 'owners' }, { type: 'sms', to: '555' }] }, { 'actions.1': 'contact.phone.invalid' }],
    [
      { kind: 'Switch', type: 'state', actions: [{ type: 'switch', id: sensorId, on: false }] },
      { 'actions.0': 'fault.loop' },
    ],
  ])('refuses %o at its field', (change, errors) => {
    expect(parseRule({ ...DRAFT, ...change }, 'en')).toEqual({ errors });
  });
});

describe.each(['en', 'tr'] as const)('opening and saving a rule in %s', (language) => {
  it.each(Object.keys(PRESETS) as PresetName[])('leaves the preset %s as it was', (preset) => {
    const rule = ruleFromPreset(preset, language);
    expect(parseRule(draftOf(rule, language), language).value).toEqual(rule);
  });

  it.each<Condition>([
    { type: 'not_equal', value: 1.125 },
    { type: 'inside', min: -0.0000001, max: 1500 },
    { type: 'rate', direction: 'either', change: 2, seconds: 10 },
    { type: 'stuck', seconds: 604_799 },
  ])('leaves %o as it was', (condition) => {
    const rule = RuleDetails.parse({ ...RULE, condition, hysteresis: 0, forSeconds: 67 });
    expect(parseRule(draftOf(rule, language), language).value).toEqual(rule);
  });
});

it('keeps the target and the actions under a preset', () => {
  expect(parseRule(withPreset(DRAFT, 'freezer', 'en'), 'en').value).toMatchObject({
    name: 'Freezer too warm',
    sensorId,
    actions: RULE.actions,
  });
});

it('previews a rule that has no name and half an address', () => {
  const draft: RuleDraft = { ...DRAFT, name: '', actions: [{ type: 'email', to: 'on-' }] };
  expect(previewOf(draft, 'en').value).toMatchObject({ condition: RULE.condition, actions: [] });
});

it.each<[Partial<RuleDetails>, boolean]>([
  [{ name: 'Other', actions: [], gatewayId }, false],
  [{ condition: { type: 'above', value: 9 } }, true],
  [{ active: false }, true],
])('knows whether the change %o closes alarms', (change, expected) => {
  expect(closesAlarms(RULE, { ...RULE, ...change })).toBe(expected);
});

it("puts the server's refusal at the action that it names", () => {
  const errors = [{ path: 'actions.1.to', message: 'Is not verified' }];
  const refusal = new ApiError({ code: 'invalid_request', status: 400, title: 'Invalid', errors });
  expect(refusedErrors(refusal, [{ type: 'owners' }, { type: 'sms', to: '+905550000000' }])).toEqual({
    'actions.1': 'refused.sms',
  });
});
