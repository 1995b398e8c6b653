import { describe, expect, it } from 'vitest';
import { chartPointsOf, extremesOf, gapMsOf } from './chart-points.ts';

const bucket = (second: number, min: number, max: number, mean = (min + max) / 2) => ({
  at: new Date(second * 1000).toISOString(),
  min,
  max,
  mean,
  count: 2,
});
const chartOf = (bucketSeconds: number, ...points: ReturnType<typeof bucket>[]) => ({
  bucketSeconds,
  points,
  increase: null,
  from: 0,
  to: 600_000,
  until: Infinity,
});
const at = (second: number, value: number) => ({ time: second * 1000, value });

describe('chartPointsOf', () => {
  it('joins single readings with the live ones, each once, and none from before the span', () => {
    const chart = chartOf(0, bucket(10, 4, 4), bucket(20, 5, 5));
    expect(chartPointsOf(chart, 'Temperature', [at(-5, 1), at(20, 5), at(700, 6)])).toEqual([
      at(10, 4),
      at(20, 5),
      at(700, 6),
    ]);
  });

  it('keeps the peak of a bucket, and adds only live points that no bucket has counted', () => {
    const chart = chartOf(60, bucket(0, 4, 19, 4.33333));
    const points = chartPointsOf(chart, 'Temperature', [at(30, 19), at(600, 5)]);
    expect(points).toEqual([{ ...at(0, 4.33), range: [4, 19] }, at(600, 5)]);
    expect(extremesOf(points)).toEqual({ lowest: 4, highest: 19 });
  });

  it.each([
    ['an opening', 0, 1],
    ['a switch that was briefly off', 1, 0],
  ])('draws %s as a pulse of one bucket', (_name, resting, pulse) => {
    const chart = chartOf(60, bucket(60, 0, 1), bucket(300, resting, resting));
    expect(chartPointsOf(chart, 'Contact', [])).toEqual([
      { ...at(60, pulse), range: [0, 1] },
      at(120, resting),
      at(300, resting),
    ]);
  });
});

describe('gapMsOf', () => {
  it('bridges neighbouring buckets, and not one that is empty', () => {
    expect([gapMsOf(300), gapMsOf(10, 3600)]).toEqual([900_000, 3_690_000]);
  });
});
