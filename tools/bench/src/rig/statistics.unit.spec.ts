import { describe, expect, it } from 'vitest';
import { medianOf, percentileOf } from './statistics.ts';

describe('percentiles', () => {
  it('are taken by rank, not by the order of digits', () => {
    const samples = Array.from({ length: 200 }, (_, index) => 200 - index);

    expect(percentileOf(samples, 99)).toBe(198);
    expect(medianOf([100, 9, 20])).toBe(20);
  });

  it('do not let an empty run pass for a fast one', () => {
    expect(() => percentileOf([], 99)).toThrow('Nothing was measured');
  });
});
