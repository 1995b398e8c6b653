import { expect, it } from 'vitest';
import { restartDelay } from './back-off.ts';

it('doubles the wait for a process that keeps dying, up to ten seconds', () => {
  let delay: number | undefined;
  const delays = Array.from({ length: 8 }, () => (delay = restartDelay(delay, 100)));
  expect(delays).toEqual([250, 500, 1000, 2000, 4000, 8000, 10_000, 10_000]);
});

it('forgets old deaths once a process has run for half a minute', () => {
  expect(restartDelay(8000, 29_999)).toBe(10_000);
  expect(restartDelay(8000, 30_000)).toBe(250);
});
