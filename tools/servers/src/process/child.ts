import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from './launch.ts';

const READY_POLL_MS = 100;
const TAIL_CHARACTERS = 4000;

export interface ChildOptions {
  readonly onOutput?: (chunk: Buffer) => void;
  /** In a process group of its own, the child does not get the terminal's Ctrl-C. */
  readonly detached?: boolean;
}

/** One run of a `Launch`. */
export class Child {
  /** Undefined if the program could not be run at all. */
  readonly pid: number | undefined;
  /** Resolves with how the process ended, such as "exit code 1" or "SIGKILL". */
  readonly ended: Promise<string>;

  readonly #launch: Launch;
  readonly #kill: (signal: NodeJS.Signals) => void;
  #ending: string | undefined;
  #tail = '';

  constructor(launch: Launch, { onOutput, detached = false }: ChildOptions = {}) {
    const child = spawn(launch.command, launch.args, {
      cwd: launch.cwd,
      env: { ...process.env, ...launch.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached,
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        this.#tail = (this.#tail + chunk.toString()).slice(-TAIL_CHARACTERS);
        onOutput?.(chunk);
      });
    }
    this.pid = child.pid;
    this.#launch = launch;
    this.#kill = (signal) => child.kill(signal);
    this.ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.once('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).then((ending) => (this.#ending = ending));
  }

  /** The end of what the process has printed. */
  get tail(): string {
    return this.#tail.trim();
  }

  /** Rejects, with the end of the output, if the process ends or the time runs out first. */
  async ready(timeoutMs: number): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (!(await this.#launch.isReady())) {
      const ending = this.#ending;
      // Waiting before the report also lets the last of the output arrive.
      await sleep(READY_POLL_MS);
      if (ending !== undefined) throw new Error(`It ended (${ending}) before it was ready:\n${this.tail}`);
      if (performance.now() > deadline) {
        throw new Error(`It was not ready after ${timeoutMs / 1000} s:\n${this.tail}`);
      }
    }
  }

  /** Asks the process to stop, and kills it if it has not within the grace. */
  async stop(graceMs: number): Promise<void> {
    this.signal(this.#launch.stopSignal ?? 'SIGTERM');
    const timer = setTimeout(() => this.signal('SIGKILL'), graceMs);
    await this.ended;
    clearTimeout(timer);
    await this.#launch.cleanUp?.();
  }

  signal(signal: NodeJS.Signals): void {
    if (this.#ending === undefined) this.#kill(signal);
  }
}
