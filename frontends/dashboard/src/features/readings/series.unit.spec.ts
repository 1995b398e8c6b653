import { describe, expect, it } from 'vitest';
import { mergeSeries } from './series.ts';

const atSeconds = (...seconds: number[]) => seconds.map((second) => ({ time: second * 1000, value: second }));

describe('mergeSeries', () => {
  it('keeps the newest points in order, each once, whichever side they came from', () => {
    const live = new Map([['a', atSeconds(3, 4)]]);
    const slowResponse = new Map([['a', atSeconds(1, 2, 3)]]);
    expect(mergeSeries(live, slowResponse, 3).get('a')).toEqual(atSeconds(2, 3, 4));
  });
});
