import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UserError } from '@valvur/servers';
import { z } from 'zod';
import { readJsonFile, writeJsonFile } from '../json-file.ts';
import { fingerprintOf, isAlive } from './process-identity.ts';

const POLL_MS = 50;

const Entry = z.object({ pid: z.int().positive(), fingerprint: z.string(), stopSignal: z.string() });
type Entry = z.infer<typeof Entry>;

/** A file that lists the running children, so that a supervisor can end those of one that was killed. */
export class Ledger {
  readonly #path: string;
  readonly #entries = new Map<string, Entry>();

  constructor(path: string) {
    this.#path = path;
  }

  /** Returns the names of the processes that were still running. */
  async endLeftovers(graceMs: number): Promise<string[]> {
    const recorded = readJsonFile(this.#path, z.record(z.string(), Entry)) ?? {};
    const leftovers = Object.entries(recorded).filter(([, entry]) => isAlive(entry));
    await Promise.all(leftovers.map(([name, entry]) => end(name, entry, graceMs)));
    rmSync(this.#path, { force: true });
    return leftovers.map(([name]) => name);
  }

  record(name: string, pid: number, stopSignal: NodeJS.Signals): void {
    const fingerprint = fingerprintOf(pid);
    if (fingerprint === undefined) return;
    this.#entries.set(name, { pid, fingerprint, stopSignal });
    writeJsonFile(this.#path, Object.fromEntries(this.#entries));
  }

  /** For when every recorded process has ended. */
  clear(): void {
    if (this.#entries.size > 0) rmSync(this.#path, { force: true });
    this.#entries.clear();
  }
}

async function end(name: string, entry: Entry, graceMs: number): Promise<void> {
  for (const signal of [entry.stopSignal, 'SIGKILL']) {
    try {
      process.kill(entry.pid, signal);
    } catch (error) {
      if (codeOf(error) !== 'ESRCH') break;
    }
    const deadline = performance.now() + graceMs;
    while (isAlive(entry) && performance.now() < deadline) await sleep(POLL_MS);
    if (!isAlive(entry)) return;
  }
  throw new UserError(`${name} (pid ${entry.pid}) is left from an earlier start, and could not be stopped.`);
}
