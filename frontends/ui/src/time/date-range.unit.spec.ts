import { describe, expect, it } from 'vitest';
import { dateRangeOf, instantsOf } from './date-range.ts';

describe('instantsOf', () => {
  it("covers the last day to its end, by the user's midnight", () => {
    expect(instantsOf({ start: '2026-03-01', end: '2026-03-02' }, 'Europe/Istanbul')).toEqual({
      from: '2026-02-28T21:00:00.000Z',
      to: '2026-03-02T21:00:00.000Z',
    });
  });

  it('gives 23 hours for the day that the clocks go forward', () => {
    expect(instantsOf({ start: '2026-03-29', end: '2026-03-29' }, 'Europe/Tallinn')).toEqual({
      from: '2026-03-28T22:00:00.000Z',
      to: '2026-03-29T21:00:00.000Z',
    });
  });
});

describe('dateRangeOf', () => {
  it('takes a single day', () => {
    expect(dateRangeOf('2028-02-29', '2028-02-29')).toEqual({ start: '2028-02-29', end: '2028-02-29' });
  });

  it.each([
    ['2026-03-02', '2026-03-01'],
    ['2026-02-30', '2026-03-05'],
    ['0002-03-01', '2026-03-01'],
    ['yesterday', '2026-03-01'],
    ['2026-03-01', undefined],
  ])('refuses %s to %s', (start, end) => {
    expect(dateRangeOf(start, end)).toBeUndefined();
  });
});
