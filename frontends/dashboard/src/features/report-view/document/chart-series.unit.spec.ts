import { expect, it } from 'vitest';
import { gapMsOf, inGroupsOf, knownPointsOf, limitsOf } from './chart-series.ts';

it('leaves an unknown point out as a gap, and keeps a zero', () => {
  const points = [4, 0, null, 5].map((mean, index) => ({ at: index * 60, mean, min: mean, max: mean && 9 }));
  expect(knownPointsOf(points)).toEqual([
    { time: 0, value: 4, range: [4, 9] },
    { time: 60, value: 0, range: [0, 0] },
    { time: 180, value: 5, range: [5, 9] },
  ]);
  expect(gapMsOf({ series: [{ name: 'Fridge', points }] })).toBe(90);
});

it('shades outside a range, and no side of other limits', () => {
  expect(limitsOf([8, -2], String)).toEqual([
    { value: -2, label: '-2', side: 'below' },
    { value: 8, label: '8', side: 'above' },
  ]);
  expect(limitsOf([8], String)).toEqual([{ value: 8, label: '8' }]);
});

it('spreads series over charts without losing one', () => {
  expect(inGroupsOf(2, [1, 2, 3, 4, 5])).toEqual([[1, 2], [3, 4], [5]]);
});
