import { describe, expect, it } from 'vitest';
import { mergeSeries } from './series.ts';
import { silenceLimitMs } from './silence.ts';

const atSeconds = (...seconds: number[]) => seconds.map((second) => ({ time: second * 1000, value: second }));

describe('mergeSeries', () => {
  it('keeps the newest points in order, each once, whichever side they came from', () => {
    const live = new Map([['a', atSeconds(3, 4)]]);
    const slowResponse = new Map([['a', atSeconds(1, 2, 3)]]);
    expect(mergeSeries(live, slowResponse, 3).get('a')).toEqual(atSeconds(2, 3, 4));
  });
});

describe('silenceLimitMs', () => {
  it.each([
    ['three reports of a slow sensor', atSeconds(0, 300, 600, 900, 1200), 900_000],
    ['no less than 90 seconds', atSeconds(0, 2, 4, 6, 8), 90_000],
    ['not stretched by one outage', atSeconds(0, 60, 120, 180, 9000), 180_000],
    ['not shrunk by bursts', atSeconds(0, 1, 601, 602, 1202, 1203, 1803), 1_800_000],
    ['an hour until there is a rhythm', atSeconds(0, 1), 3_600_000],
  ])('is %s', (_name, points, limit) => {
    expect(silenceLimitMs('Temperature', points)).toBe(limit);
  });

  it('never runs out for a state', () => {
    expect(silenceLimitMs('Contact', atSeconds(0, 2, 4, 6, 8))).toBe(Infinity);
  });
});
