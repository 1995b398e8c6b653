import { expect, it } from 'vitest';
import { spreadOverGateways } from './spread-over-gateways.ts';

const sensors = ['a1', 'a2', 'a3', 'b1', 'c1', 'b2'].map((id) => ({ id, gatewayId: id[0]! }));

it.each([
  [2, 'a1 b1'],
  [5, 'a1 b1 c1 a2 b2'],
  [9, 'a1 b1 c1 a2 b2 a3'],
])('fills %i places with %s', (count, ids) => {
  expect(spreadOverGateways(sensors, count).map(({ id }) => id)).toEqual(ids.split(' '));
});
