import { setTimeout } from 'node:timers/promises';
import { isOutage } from '../errors/outage.ts';
import type { Log } from '../logging/log.ts';

const RETRY_MS = 250;

/** Waits for a server that is still starting. Any other fault, such as a wrong password, is thrown. */
export async function waitFor<Result>(
  server: string,
  log: Log,
  reach: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await reach();
    } catch (error) {
      if (!isOutage(error)) throw error;
      if (attempt === 1) log.warn({ cause: String(error) }, `Waiting for ${server}`);
      await setTimeout(RETRY_MS);
    }
  }
}
