import { setTimeout } from 'node:timers/promises';
import { run } from '@valvur/servers';
import type { Member } from './member.ts';

const SAMPLE_EVERY_MS = 1_000;

/** The most resident memory that each member had, in MiB, until the signal aborts. */
export async function memoryPeaks(members: Member[], signal: AbortSignal): Promise<Map<string, number>> {
  const peaks = new Map<string, number>();
  while (!signal.aborted) {
    const table = await run('ps', ['-A', '-o', 'pid=,rss=']);
    for (const line of table.split('\n')) {
      const [pid, kibibytes = 0] = line.trim().split(/\s+/).map(Number);
      const name = members.find((member) => member.pid === pid)?.name;
      if (name) peaks.set(name, Math.max(peaks.get(name) ?? 0, Math.round(kibibytes / 1024)));
    }
    await setTimeout(SAMPLE_EVERY_MS);
  }
  return peaks;
}
