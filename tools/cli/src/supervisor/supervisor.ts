import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Launch, messageOf } from '@valvur/servers';
import { Ledger } from './ledger.ts';
import { LogFile } from './log-file.ts';
import { SupervisedProcess } from './supervised-process.ts';

const STOP_GRACE_MS = 15_000;

export interface SupervisorOptions {
  readonly dataDir: string;
  readonly report: (line: string) => void;
  readonly stopGraceMs?: number;
}

/** Runs processes in tiers: each tier is ready before the next starts, and stops only after the next has. */
export class Supervisor {
  /** The newest pid of each process. */
  readonly pids = new Map<string, number>();
  readonly logDir: string;
  onPidChange: (() => void) | undefined;

  readonly #report: (line: string) => void;
  readonly #stopGraceMs: number;
  readonly #ledger: Ledger;
  readonly #tiers: SupervisedProcess[][] = [];
  #stopped: Promise<void> | undefined;

  constructor({ dataDir, report, stopGraceMs = STOP_GRACE_MS }: SupervisorOptions) {
    this.logDir = join(dataDir, 'logs');
    this.#report = report;
    this.#stopGraceMs = stopGraceMs;
    this.#ledger = new Ledger(join(dataDir, 'processes.json'));
    mkdirSync(this.logDir, { recursive: true, mode: 0o700 });
    process.on('exit', this.#onOwnCrash);
  }

  /** Ends what a supervisor that was killed left running on this data folder. */
  async endLeftovers(): Promise<void> {
    const names = await this.#ledger.endLeftovers(this.#stopGraceMs);
    if (names.length > 0) this.#report(`Stopped what an earlier start left running: ${names.join(', ')}.`);
  }

  async startTier(launches: Readonly<Record<string, Launch>>): Promise<void> {
    if (this.#stopped) throw new Error('The supervisor has been stopped.');
    const tier = Object.entries(launches).map(([name, launch]) => this.#supervise(name, launch));
    this.#tiers.push(tier);
    await Promise.all(tier.map((each) => each.start()));
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#stopTiers();
    return this.#stopped;
  }

  async #stopTiers(): Promise<void> {
    for (const tier of this.#tiers.toReversed()) {
      await Promise.all(tier.map((each) => each.stop(this.#stopGraceMs)));
    }
    this.#ledger.clear();
    process.off('exit', this.#onOwnCrash);
  }

  readonly #onOwnCrash = (): void => {
    for (const each of this.#tiers.flat()) each.signalStop();
  };

  #supervise(name: string, launch: Launch): SupervisedProcess {
    const log = new LogFile(join(this.logDir, `${name}.log`));
    return new SupervisedProcess(name, launch, log, {
      onSpawn: (pid) => {
        this.pids.set(name, pid);
        try {
          this.#ledger.record(name, pid, launch.stopSignal ?? 'SIGTERM');
          this.onPidChange?.();
        } catch (error) {
          this.#report(`Could not record the pid of ${name}: ${messageOf(error)}`);
        }
      },
      onDeath: (ending, restartInMs) => {
        this.#report(`${name} ended (${ending}); restarting it in ${restartInMs / 1000} s. Log: ${log.path}`);
      },
    });
  }
}
