import { setTimeout } from 'node:timers/promises';

const LIMIT_MS = 3 * 60_000;

export async function until(
  what: string,
  everyMs: number,
  holds: () => Promise<boolean>,
  limitMs = LIMIT_MS,
): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await setTimeout(everyMs);
  }
}
