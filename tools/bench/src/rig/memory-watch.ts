import { setTimeout } from 'node:timers/promises';
import { run } from '@valvur/servers';
import type { TestStack } from '@valvur/testing';

const REST_MS = 10_000;
const SAMPLE_EVERY_MS = 1_000;
const NOT_NODE = ['nats', 'postgres'];

/** Adds up the resident memory of the stack's Node processes, so what they share is counted in each. */
export class MemoryWatch implements AsyncDisposable {
  readonly figures: { idleMb: number; peakMb: number };
  readonly #watching: Promise<void>;
  #isOver = false;

  private constructor(stack: TestStack, idleMb: number) {
    this.figures = { idleMb, peakMb: idleMb };
    this.#watching = this.#watch(stack);
  }

  /** Call on a stack that has only just started. */
  static async start(stack: TestStack): Promise<MemoryWatch> {
    await setTimeout(REST_MS);
    return new MemoryWatch(stack, await residentMbOf(stack));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isOver = true;
    await this.#watching;
  }

  async #watch(stack: TestStack): Promise<void> {
    while (!this.#isOver) {
      this.figures.peakMb = Math.max(this.figures.peakMb, await residentMbOf(stack));
      await setTimeout(SAMPLE_EVERY_MS);
    }
  }
}

/** The supervisor, the local inbox that it also runs, and every service. */
async function residentMbOf({ supervisor, info }: TestStack): Promise<number> {
  const servers = NOT_NODE.map((name) => info.pids[name]);
  const table = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  let kibibytes = 0;
  for (const line of table.split('\n')) {
    const [pid, parent, resident = 0] = line.trim().split(/\s+/).map(Number);
    if ([pid, parent].includes(supervisor.pid) && !servers.includes(pid)) kibibytes += resident;
  }
  return Math.round((kibibytes * 1024) / 1e6);
}
