import type { TestStack } from '@valvur/testing';
import { expect } from 'vitest';

/** Freezes a process that the stack started, does `meanwhile`, then kills it and waits for its successor. */
export async function crash(stack: TestStack, name: string, meanwhile?: () => Promise<unknown>) {
  const pid = stack.info.pids[name]!;
  process.kill(pid, 'SIGSTOP');
  try {
    await meanwhile?.();
  } finally {
    process.kill(pid, 'SIGKILL');
  }
  await expect.poll(() => stack.info.pids[name] ?? pid).not.toBe(pid);
}
