import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Child, type Launch, run } from '@valvur/servers';
import { startProcess, stopProcess } from '@valvur/testing';

/** For a killed server's children to let go of its shared memory. */
const CHILDREN_ENDING_MS = 250;

/** One process of a deployment. Nothing starts it again but the scenario, so a crash cannot hide. */
export class Member {
  readonly name: string;
  /** Whether a balancer may send it new connections. */
  isServing = false;
  /** How it ended, each time that nobody had asked it to. */
  readonly crashes: string[] = [];
  readonly #launch: Launch;
  readonly #logFile: string;
  #child: Child | undefined;

  constructor(name: string, launch: Launch, dir: string) {
    this.name = name;
    this.#launch = launch;
    this.#logFile = join(dir, `${name}.log`);
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(moreSettings: Record<string, string> = {}): Promise<void> {
    const launch = { ...this.#launch, env: { ...this.#launch.env, ...moreSettings } };
    const child = await startProcess(launch, (chunk) => appendFileSync(this.#logFile, chunk));
    this.#child = child;
    this.isServing = true;
    void child.ended.then((ending) => {
      if (this.#child !== child) return;
      this.#take();
      this.crashes.push(ending);
    });
  }

  /** `kill -9`, of its children too: PostgreSQL's would otherwise finish their commits. */
  async kill(): Promise<void> {
    const child = this.#take();
    if (!child?.pid) return;
    child.signal('SIGSTOP');
    const children = await childrenOf(child.pid);
    for (const pid of children) process.kill(pid, 'SIGKILL');
    child.signal('SIGKILL');
    await child.ended;
    if (children.length > 0) await setTimeout(CHILDREN_ENDING_MS);
  }

  /** Asks it to stop, and tells how it ended. */
  async stop(): Promise<string | undefined> {
    const child = this.#take();
    if (!child) return undefined;
    child.signal('SIGCONT');
    await stopProcess(child);
    return child.ended;
  }

  async pauseWhile(meanwhile: () => Promise<unknown>): Promise<void> {
    this.isServing = false;
    this.#child?.signal('SIGSTOP');
    try {
      await meanwhile();
    } finally {
      this.#child?.signal('SIGCONT');
      this.isServing = true;
    }
  }

  #take(): Child | undefined {
    const child = this.#child;
    this.#child = undefined;
    this.isServing = false;
    return child;
  }
}

/** The parent is paused, so none of them can be reaped and have its id given to a stranger. */
async function childrenOf(parentPid: number): Promise<number[]> {
  const table = await run('ps', ['-A', '-o', 'pid=,ppid=']);
  const rows = table.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return rows.flatMap(([pid, parent]) => (pid && parent === parentPid ? [pid] : []));
}
