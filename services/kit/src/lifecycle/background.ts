import { Injectable } from '@nestjs/common';
import { isOutage } from '../errors/outage.ts';
import { Log } from '../logging/log.ts';
import { pause, Wakeup } from './wakeup.ts';

const FIRST_RESTART_MS = 100;
const LONGEST_RESTART_MS = 2_000;

/** A task that ran this long before failing starts its back-off afresh. */
const STEADY_MS = 10_000;

/** Work that outlives requests. A task that fails is started again, and shutdown waits for each. */
@Injectable()
export class Background {
  private readonly stopping = new AbortController();
  private readonly tasks = new Set<Promise<void>>();

  constructor(private readonly log: Log) {}

  /** Keeps `task` running until shutdown, or until `until` aborts. */
  run(name: string, task: (signal: AbortSignal) => Promise<void>, until?: AbortSignal): Promise<void> {
    const signal = AbortSignal.any(until ? [this.stopping.signal, until] : [this.stopping.signal]);
    const running = this.keepRunning(name, task, signal).finally(() => this.tasks.delete(running));
    this.tasks.add(running);
    return running;
  }

  start(name: string, task: (signal: AbortSignal) => Promise<void>): void {
    void this.run(name, task);
  }

  /** Takes a step now and after each rest. `wakeup` cuts a rest short. */
  repeat(name: string, restMs: number, step: () => Promise<unknown>, wakeup = new Wakeup()): void {
    this.start(name, async (signal) => {
      while (!signal.aborted) {
        await step();
        await wakeup.wait(restMs, signal);
      }
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.tasks);
  }

  private async keepRunning(
    name: string,
    task: (signal: AbortSignal) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void> {
    let delay = FIRST_RESTART_MS;
    let lastFault = '';
    while (!signal.aborted) {
      const startedAt = performance.now();
      const fault = await task(signal).then(
        () => undefined,
        (error: unknown) => ({ error }),
      );
      if (performance.now() - startedAt > STEADY_MS) {
        delay = FIRST_RESTART_MS;
        lastFault = '';
      }
      // An outage repeats one fault for minutes; once is enough.
      if (fault && !signal.aborted && String(fault.error) !== lastFault) {
        lastFault = String(fault.error);
        this.report(name, fault.error);
      }
      await pause(delay, signal);
      delay = Math.min(delay * 2, LONGEST_RESTART_MS);
    }
  }

  private report(task: string, error: unknown): void {
    if (isOutage(error))
      this.log.info({ task, cause: String(error) }, 'A task waits for something that is away');
    else this.log.error({ task, err: error }, 'A task failed and will be started again');
  }
}
