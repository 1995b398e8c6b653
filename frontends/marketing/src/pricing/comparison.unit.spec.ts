import { expect, it } from 'vitest';
import { comparePlans, quantityOf } from './comparison.ts';

const PRICES = {
  rental_monthly: { gateway: 1000, sensor: 100 },
  rental_yearly: { gateway: 10_000, sensor: 1000 },
  purchase: { gateway: 20_000, sensor: 2000 },
  maintenance: { gateway: 1000, sensor: 100 },
};
const LIST = { prices: { TRY: PRICES, EUR: PRICES }, minimumTermMonths: 12, sample: false, promotion: null };
const WANTED = { currency: 'EUR', quantities: { gateway: 1, sensor: 10 } } as const;

it.each([
  [1, [24_000, 20_000, 40_000], 'rental_yearly'],
  [3, [72_000, 60_000, 44_000], 'purchase'],
])('finds the lowest total over %i years', (years, totals, plan) => {
  const costs = comparePlans(LIST, { ...WANTED, years });
  expect(costs.map(({ total }) => total)).toEqual(totals);
  expect(costs.filter(({ isLowest }) => isLowest)).toMatchObject([{ plan }]);
});

it('takes the promotion off the minimum term and the purchase, and nothing later', () => {
  const promotion = { percent: 20, startsOn: '2026-01-01', endsOn: '2026-01-31' };
  expect(comparePlans({ ...LIST, promotion }, { ...WANTED, years: 2 })).toMatchObject([
    { first: 1600, later: 2000, total: 43_200 },
    { first: 16_000, later: 20_000, total: 36_000 },
    { first: 32_000, later: 2000, total: 34_000 },
  ]);
});

it('takes only whole quantities that can be ordered', () => {
  expect(['', '0', '1.5', '1e3', '-1', '100001'].map((text) => quantityOf('gateway', text))).toEqual(
    Array(6).fill(undefined),
  );
  expect([quantityOf('sensor', '0'), quantityOf('gateway', ' 100000 ')]).toEqual([0, 100_000]);
});
