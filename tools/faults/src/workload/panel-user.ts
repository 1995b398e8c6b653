import { setTimeout } from 'node:timers/promises';
import { messageOf } from '@valvur/servers';

const REST_MS = 100;
const GIVE_UP_MS = 40_000;

/** One of each service. */
const READS = ['sites', 'gateways', 'readings/latest', 'alarms', 'deliveries', 'invoices', 'tickets'];

export interface Answer {
  path: string;
  /** 0 if none came. */
  status: number;
  cause?: string;
  askedAtMs: number;
  tookMs: number;
}

/** Reads from every service and adds sites, and tries nothing twice. */
export class PanelUser {
  readonly answers: Answer[] = [];
  /** Those whose creation was confirmed. */
  readonly siteNames: string[] = [];
  readonly #url: string;
  readonly #token: string;
  readonly #number: number;

  constructor(url: string, token: string, number = 0) {
    this.#number = number;
    this.#url = url;
    this.#token = token;
  }

  async run(signal: AbortSignal): Promise<void> {
    for (let round = 0; !signal.aborted; round++) {
      for (const path of READS) await this.#ask(path);
      const name = `Sample site ${this.#number}.${round}`;
      if ((await this.#ask('sites', { name, timeZone: 'UTC' })) === 201) this.siteNames.push(name);
    }
  }

  /** Whether every request of a whole round has succeeded since then. */
  isServedSince(sinceMs: number): boolean {
    const round = this.answers.slice(-(READS.length + 1));
    return round.length > 0 && round.every(({ askedAtMs, cause }) => askedAtMs >= sinceMs && !cause);
  }

  async #ask(path: string, body?: object): Promise<number> {
    const answer: Answer = { path, status: 0, askedAtMs: Date.now(), tookMs: 0 };
    try {
      const response = await fetch(`${this.#url}/api/v1/${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${this.#token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(GIVE_UP_MS),
      });
      const text = await response.text();
      Object.assign(answer, { status: response.status, cause: response.ok ? undefined : text });
    } catch (error) {
      answer.cause = messageOf((error instanceof Error && error.cause) || error);
    }
    this.answers.push({ ...answer, tookMs: Date.now() - answer.askedAtMs });
    await setTimeout(REST_MS);
    return answer.status;
  }
}
