import { afterEach, describe, expect, it, vi } from 'vitest';
import { Coalescer } from './coalescer.ts';

describe('the coalescer', () => {
  afterEach(() => vi.useRealTimers());

  it('passes the first value at once, then the newest of each key once an interval', () => {
    vi.useFakeTimers();
    const passed: string[][] = [];
    const coalescer = new Coalescer<string>(
      200,
      (item) => item.charAt(0),
      (items) => passed.push(items),
    );

    coalescer.add(['a1']);
    coalescer.add(['a2', 'b1', 'a3']);
    vi.advanceTimersByTime(199);
    expect(passed).toEqual([['a1']]);
    vi.advanceTimersByTime(201);
    coalescer.add(['a4']);

    expect(passed).toEqual([['a1'], ['a3', 'b1'], ['a4']]);
  });
});
