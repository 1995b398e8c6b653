import { expect, it } from 'vitest';
import { monthsUpTo } from './months.ts';

it("skips no month from a month's last day, and crosses the year", () => {
  expect(monthsUpTo('2028-03-31', 4)).toEqual(['2028-03', '2028-02', '2028-01', '2027-12']);
});
