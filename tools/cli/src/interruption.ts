import { once } from 'node:events';

/**
 * Runs `work` with a signal that aborts on Ctrl-C, SIGTERM or a closed terminal. Whatever fails after that is
 * part of stopping, and is not reported.
 */
export async function untilInterrupted(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  // One Ctrl-C arrives several times, from the terminal and from each wrapper, so a repeat cannot mean "hurry".
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  // Losing the terminal or the reader of a pipe must not cut the clean-up short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  try {
    await work(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  }
}

export async function aborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
