import { setTimeout } from 'node:timers/promises';
import type { RegisteredGateway } from '@valvur/contracts';
import { messageOf } from '@valvur/servers';
import type { SentReading } from '../checker/evidence.ts';
import type { Door, DoorName } from './doors.ts';

const REPORT_EVERY_MS = 200;
const RETRY_MS = 500;

/** A gas alarm's e-mail never waits for a digest, so each excursion has a message of its own to check. */
export const WATCHED_KIND = 'Gas';
export const NUMBER_KIND = 'Counter';

export interface Refusal {
  atMs: number;
  reason: string;
}

export interface SenderOptions {
  gateway: RegisteredGateway;
  doorName: DoorName;
  door: Door;
  /** It gives each reading its own time, instead of leaving that to the broker. */
  hasClock: boolean;
  isInExcursion: (number: number) => boolean;
}

/** A gateway that numbers its readings, and sends each again until it is acknowledged. */
export class Sender {
  readonly gateway: RegisteredGateway;
  readonly doorName: DoorName;
  /** By number. */
  readonly acknowledged: SentReading[] = [];
  readonly refusals: Refusal[] = [];
  readonly #options: SenderOptions;

  constructor(options: SenderOptions) {
    this.gateway = options.gateway;
    this.doorName = options.doorName;
    this.#options = options;
  }

  async run(signal: AbortSignal): Promise<void> {
    for (let number = 0; !signal.aborted; number++) {
      const isHigh = this.#options.isInExcursion(number);
      const isAcknowledged = await this.#sendUntilAcknowledged(this.#packOf(number, isHigh), number, signal);
      if (isAcknowledged) this.acknowledged.push({ number, isHigh, atMs: Date.now(), isPromised: true });
      await setTimeout(REPORT_EVERY_MS);
    }
    await this.#options.door.close();
  }

  async #sendUntilAcknowledged(pack: string, number: number, signal: AbortSignal): Promise<boolean> {
    while (!signal.aborted) {
      try {
        await this.#options.door.send(pack, String(number));
        return true;
      } catch (error) {
        this.refusals.push({ atMs: Date.now(), reason: messageOf(error) });
        await setTimeout(RETRY_MS);
      }
    }
    return false;
  }

  #packOf(number: number, isHigh: boolean): string {
    const t = this.#options.hasClock ? Date.now() / 1000 : undefined;
    return JSON.stringify([
      { n: 'number', u: 'count', v: number, t },
      { n: 'detector', u: WATCHED_KIND, v: Number(isHigh), t },
    ]);
  }
}
