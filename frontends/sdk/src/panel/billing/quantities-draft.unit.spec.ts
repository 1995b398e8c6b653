import { expect, it } from 'vitest';
import { parseQuantities } from './quantities-draft.ts';

it('takes whole numbers from the least upwards', () => {
  expect(parseQuantities({ gateway: ' 2 ', sensor: '10' }, { gateway: 2, sensor: 9 }).value).toEqual({
    gateway: 2,
    sensor: 10,
  });
});

it.each([
  [{ gateway: '0', sensor: '' }, { gateway: 1, sensor: 0 }, ['fault.tooSmall', 'fault.wholeNumber']],
  [{ gateway: '1.000', sensor: '100001' }, { gateway: 1, sensor: 0 }, ['fault.wholeNumber', 'fault.tooBig']],
  [{ gateway: '1', sensor: '8' }, { gateway: 2, sensor: 9 }, ['quantities.held', 'quantities.held']],
])('refuses %j when held to %j', (draft, least, ids) => {
  const { value, faults } = parseQuantities(draft, least);
  expect([value, faults?.gateway?.id, faults?.sensor?.id]).toEqual([undefined, ...ids]);
});
