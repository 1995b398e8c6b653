import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { estimateOf, lineOf, percentOf, shareOf, type Terms, totalsOf } from './pricing.ts';

const percent = fc.integer({ min: 0, max: 10_000 }).map((basisPoints) => basisPoints / 100);
const line = fc
  .record({
    quantity: fc.integer({ min: 1, max: 100_000 }),
    unitAmount: fc.integer({ min: 0, max: 1e9 }),
    discounted: fc.boolean(),
    share: fc.option(fc.integer({ min: 1, max: 366 }).map((days) => ({ days, of: 366 }))),
  })
  .map((given) => lineOf({ charge: 'other', ...given }));

/** Whether `rounded` is within half a minor unit of `amount × percent / 100`, in exact arithmetic. */
function isNearest(rounded: number, amount: number, ofPercent: number) {
  const error = BigInt(rounded) * 10_000n - BigInt(amount) * BigInt(Math.round(ofPercent * 100));
  return error > -5_000n && error <= 5_000n;
}

it('has lines, discount and VAT that always add up, in whole minor units', async () => {
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 22 }), percent, percent, (lines, discountPercent, vatPercent) => {
      const totals = totalsOf(lines, discountPercent, vatPercent);

      const sumOf = (some: typeof lines) => some.reduce((sum, { amount }) => sum + amount, 0);
      expect(Object.values(totals).every(Number.isSafeInteger)).toBe(true);
      expect(totals.total).toBe(sumOf(lines) - totals.discount + totals.vat);
      expect(totals.net).toBeGreaterThanOrEqual(0);
      expect(
        isNearest(totals.discount, sumOf(lines.filter(({ discounted }) => discounted)), discountPercent),
      ).toBe(true);
      expect(isNearest(totals.vat, totals.net, vatPercent)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('rounds a half away from zero, where floating point would not', () => {
  expect([
    shareOf(5, 1, 2),
    shareOf(-5, 1, 2),
    shareOf(-1, 1, 3),
    percentOf(5000, 1.15),
    percentOf(1005, 10),
  ]).toEqual([3, -3, 0, 58, 101]);
});

it('discounts a rental for its minimum term, and a purchase but not its maintenance', () => {
  const terms: Terms = {
    plan: 'rental_monthly',
    currency: 'EUR',
    quantities: { gateway: 2, sensor: 10 },
    unitAmounts: { gateway: 1000, sensor: 200 },
    maintenanceAmounts: { gateway: 300, sensor: 50 },
    discountPercent: 20,
    minimumTermMonths: 12,
  };

  expect(estimateOf(terms, 36)).toEqual({ first: 3200, later: 4000, total: 12 * 3200 + 24 * 4000 });
  expect(estimateOf(terms, 1).total).toBe(12 * 3200);
  expect(estimateOf({ ...terms, plan: 'purchase' }, 36)).toEqual({
    first: 3200,
    later: 1100,
    total: 3200 + 2 * 1100,
  });
});
