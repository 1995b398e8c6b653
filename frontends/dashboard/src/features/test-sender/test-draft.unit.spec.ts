import { expect, it } from 'vitest';
import { parseTest } from './test-draft.ts';

const parse = (kind: string, value: string) => parseTest({ sensorId: 'sensor', kind, value }, 'tr');

it('reads a measurement with a decimal comma, and a state', () => {
  expect(parse('Temperature', '-2,5').value).toEqual({
    sensorId: 'sensor',
    kind: 'Temperature',
    value: -2.5,
  });
  expect(parse('Contact', '0').value?.value).toBe(0);
});

it.each([
  ['Humidity', '101', 'sender.impossible'],
  ['Humidity', '', 'ui.number.not_a_number'],
  ['Power', '1.500', 'ui.number.ambiguous'],
  ['Contact', '', 'form.choose'],
])('refuses %s %j with %s', (kind, value, error) => {
  expect(parse(kind, value)).toEqual({ errors: { value: error } });
});
