import * as fc from 'fast-check';
import { totalsOf } from '@valvur/contracts';
import { expect, it } from 'vitest';
import { addDays } from '../calendar/days.ts';
import { changeCharge, renewalCharge } from './charges.ts';
import type { Standing } from './standing.ts';

function standingOf(more: Partial<Standing>, terms: Partial<Standing['terms']> = {}): Standing {
  const quantities = { gateway: 2, sensor: 10 };
  return {
    offerId: '',
    office: 'TR',
    contractRevision: 1,
    extraLines: [],
    startsOn: '2028-01-31',
    accepted: quantities,
    owned: quantities,
    periodsInvoiced: 1,
    credit: 0,
    additions: [],
    endsOn: null,
    ended: false,
    ...more,
    terms: {
      plan: 'rental_monthly',
      currency: 'TRY',
      quantities,
      unitAmounts: { gateway: 50_000, sensor: 10_000 },
      maintenanceAmounts: { gateway: 7_300, sensor: 3_650 },
      discountPercent: 0,
      minimumTermMonths: 0,
      ...terms,
    },
  };
}

it('has periods that adjoin, from whatever day it starts on', async () => {
  const plan = fc.constantFrom('rental_monthly' as const, 'rental_yearly' as const);
  await fc.assert(
    fc.property(fc.nat(1500), fc.nat(60), plan, (days, period, chosen) => {
      const periodOf = (periodsInvoiced: number) =>
        renewalCharge(
          standingOf({ startsOn: addDays('2027-01-01', days), periodsInvoiced }, { plan: chosen }),
        ).period;

      expect(addDays(periodOf(period).to, 1)).toBe(periodOf(period + 1).from);
    }),
    { seed: 1 },
  );
});

it('keeps the anniversary of 29 February', () => {
  const firstDayOf = (periodsInvoiced: number) =>
    renewalCharge(standingOf({ startsOn: '2028-02-29', periodsInvoiced }, { plan: 'rental_yearly' })).period
      .from;

  expect([1, 4].map(firstDayOf)).toEqual(['2029-02-28', '2032-02-29']);
});

it('credits for what is taken away just what adding it costs', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 11, max: 500 }),
      fc.nat(28),
      fc.nat(100),
      (sensor, day, discountPercent) => {
        const today = addDays('2028-01-31', day);
        const more = { gateway: 2, sensor };

        const added = changeCharge(standingOf({}, { discountPercent }), more, today);
        const taken = changeCharge(
          standingOf({}, { discountPercent, quantities: more }),
          { gateway: 2, sensor: 10 },
          today,
        );

        expect(taken).toMatchObject({
          lines: [],
          creditEarned: totalsOf(added.lines, discountPercent, 0).net,
        });
      },
    ),
    { seed: 1 },
  );
});

it('takes credit off an invoice only down to nothing', () => {
  const { lines, creditUsed } = renewalCharge(standingOf({ credit: 250_000 }));

  expect([creditUsed, totalsOf(lines, 0, 20).total]).toEqual([200_000, 0]);
});

it('does not sell a unit twice, and charges its maintenance for the rest of a paid year', () => {
  const standing = standingOf(
    { startsOn: '2029-01-01', periodsInvoiced: 2, owned: { gateway: 2, sensor: 12 } },
    { plan: 'purchase' },
  );

  expect(changeCharge(standing, { gateway: 2, sensor: 13 }, '2030-12-22').lines).toMatchObject([
    { charge: 'purchase', quantity: 1, amount: 10_000 },
    { charge: 'maintenance', quantity: 2, amount: 200 },
  ]);
});
