import { setTimeout as sleep } from 'node:timers/promises';
import { Child, type Launch, messageOf, UserError } from '@valvur/servers';
import { restartDelay } from './back-off.ts';
import type { LogFile } from './log-file.ts';

const READY_TIMEOUT_MS = 120_000;

export interface ProcessEvents {
  readonly onSpawn: (pid: number) => void;
  readonly onDeath: (ending: string, restartInMs: number) => void;
}

/** Keeps one program running. */
export class SupervisedProcess {
  readonly #name: string;
  readonly #launch: Launch;
  readonly #log: LogFile;
  readonly #events: ProcessEvents;
  readonly #stopping = new AbortController();
  #child: Child | undefined;

  constructor(name: string, launch: Launch, log: LogFile, events: ProcessEvents) {
    this.#name = name;
    this.#launch = launch;
    this.#log = log;
    this.#events = events;
  }

  /** A program that fails before it was ever ready is misconfigured, so that is reported instead of retried. */
  async start(): Promise<void> {
    const child = await this.#spawn();
    try {
      await child.ready(READY_TIMEOUT_MS);
    } catch (error) {
      throw new UserError(`${this.#name} did not start (log: ${this.#log.path}). ${messageOf(error)}`);
    }
    this.#keepAlive(child).catch((error: unknown) => {
      if (!this.#stopping.signal.aborted) throw error;
    });
  }

  async stop(graceMs: number): Promise<void> {
    this.#stopping.abort();
    await this.#child?.stop(graceMs);
  }

  /** For when there is no time left to wait. */
  signalStop(): void {
    this.#child?.signal(this.#launch.stopSignal ?? 'SIGTERM');
  }

  async #keepAlive(first: Child): Promise<never> {
    const { signal } = this.#stopping;
    let delay: number | undefined;
    for (let child = first; ; child = await this.#spawn()) {
      const startedAt = performance.now();
      const ending = await child.ended;
      signal.throwIfAborted();
      delay = restartDelay(delay, performance.now() - startedAt);
      this.#events.onDeath(ending, delay);
      await sleep(delay, undefined, { signal });
    }
  }

  async #spawn(): Promise<Child> {
    await this.#launch.cleanUp?.();
    this.#stopping.signal.throwIfAborted();
    // Detached, so that Ctrl-C reaches only the supervisor, which then stops things in order.
    this.#child = new Child(this.#launch, { detached: true, onOutput: (chunk) => this.#log.write(chunk) });
    if (this.#child.pid !== undefined) this.#events.onSpawn(this.#child.pid);
    return this.#child;
  }
}
