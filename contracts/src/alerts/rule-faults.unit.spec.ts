import { describe, expect, it } from 'vitest';
import { type PresetName, PRESETS, ruleFromPreset } from './presets.ts';
import { faultsOf } from './rule-faults.ts';
import { RuleDetails } from './rules.ts';

const sensorId = '0193f5a0-0000-7000-8000-000000000001';
const RULE = {
  name: 'Rule',
  sensorId,
  kind: 'Temperature',
  condition: { type: 'above', value: 8 },
  actions: [],
};

describe('a rule that could never work', () => {
  it.each([
    [{ condition: { type: 'outside', min: 8, max: 2 } }, 'condition.min'],
    [{ kind: 'Water', condition: { type: 'above', value: 1 } }, 'condition.value'],
    [{ kind: 'Humidity', condition: { type: 'below', value: 0 } }, 'condition.value'],
    [{ kind: 'Humidity', condition: { type: 'outside', min: 0, max: 100 } }, 'condition.min'],
    [{ kind: 'Water', condition: { type: 'equal', value: 0.5 } }, 'condition.value'],
    [{ condition: { type: 'state' } }, 'condition.type'],
    [{ condition: { type: 'outside', min: 2, max: 8 }, hysteresis: 4 }, 'hysteresis'],
    [{ condition: { type: 'offline' } }, 'scope'],
    [{ scope: 'site' }, 'siteId'],
    [{ kind: null }, 'kind'],
    [
      {
        kind: 'Switch',
        condition: { type: 'state' },
        actions: [{ type: 'switch', id: sensorId, on: false }],
      },
      'actions.0.id',
    ],
  ])('%j is refused at %s', (changes, path) => {
    expect(faultsOf(RuleDetails.parse({ ...RULE, ...changes }))).toMatchObject([{ path }]);
  });

  it('with no days is refused at its days', () => {
    const { error } = RuleDetails.safeParse({ ...RULE, schedule: { days: [], from: '22:00', to: '07:00' } });
    expect(error?.issues).toMatchObject([{ path: ['schedule', 'days'] }]);
  });
});

it.each(Object.keys(PRESETS) as PresetName[])('the preset %s is a rule that can work', (preset) => {
  expect(faultsOf(ruleFromPreset(preset, 'en'))).toEqual([]);
});
