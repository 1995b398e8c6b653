import { useEffect, useReducer } from 'react';

const TICK_MS = 1000;

/** The time by a given clock. It is read at each render, and there is one at least every second. */
export function useTick(clock: () => number): number {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return clock();
}
