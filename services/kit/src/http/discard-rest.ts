import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';

const PAUSE_MS = 1_000;
const LONGEST_MS = 10_000;

/** Reads the rest of a refused request and throws it away, for as long as it keeps coming. */
export async function discardRest(request: IncomingMessage): Promise<void> {
  if (request.complete) return;
  const paused = new AbortController();
  const timer = setTimeout(() => paused.abort(), PAUSE_MS);
  request.on('data', () => timer.refresh()).resume();
  const signal = AbortSignal.any([paused.signal, AbortSignal.timeout(LONGEST_MS)]);
  await finished(request, { signal }).catch(() => undefined);
  clearTimeout(timer);
}
