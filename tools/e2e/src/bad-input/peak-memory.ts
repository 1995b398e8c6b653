import { readFileSync } from 'node:fs';

/** The most memory that a process has ever held, in bytes. Buffers are outside a heap cap, but count here. */
export function peakMemoryOf(pid: number): number {
  const kibibytes = /^VmHWM:\s*(\d+) kB/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  if (!kibibytes) throw new Error(`Process ${pid} has ended`);
  return Number(kibibytes) * 1024;
}
