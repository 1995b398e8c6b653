import { expect, it } from 'vitest';
import { emptyDraft, moved, parseScreen } from './screen-draft.ts';

const FRIDGE = { id: '00000000-0000-4000-8000-000000000001', name: 'Fridge', gatewayName: 'Pharmacy' };

it('needs a name and a sensor', () => {
  expect(parseScreen(emptyDraft('tr'))).toMatchObject({
    value: undefined,
    errors: { sensors: 'screen.sensors.none' },
    faults: { name: { id: 'fault.empty' } },
  });
  expect(parseScreen({ ...emptyDraft('tr'), name: ' Depo ', sensors: [FRIDGE] }).value).toEqual({
    name: 'Depo',
    location: '',
    language: 'tr',
    sound: false,
    sensorIds: [FRIDGE.id],
  });
});

it.each([
  [0, 1, 'bac'],
  [2, 1, 'acb'],
  [0, -1, 'abc'],
  [2, 3, 'abc'],
])('moves a sensor from %i to %i', (from, to, order) => {
  expect(moved(['a', 'b', 'c'], from, to).join('')).toBe(order);
});
