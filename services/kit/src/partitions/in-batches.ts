import { setImmediate, setTimeout } from 'node:timers/promises';

export interface BatchLimits<Item> {
  count: number;
  bytes: number;
  bytesOf: (item: Item) => number;
  /** The least time from one batch to the next, unless that is full. A batch's own cost is then shared. */
  paceMsAfter: (newest: Item) => number;
  /** With this, an empty batch is handed over after so long without one. */
  idleMs?: number;
}

/** How often a waiting batch is looked at again, since it may have filled or its pace have changed. */
const LOOK_AGAIN_MS = 50;

/**
 * Hands `source` to `handle` in batches of what has arrived: one item at once when idle, up to the limits
 * under load. It reads ahead by one batch only. `stopSource` must end the source if `handle` fails.
 */
export async function inBatches<Item>(
  source: AsyncIterable<Item>,
  limits: BatchLimits<Item>,
  handle: (batch: Item[]) => Promise<void>,
  stopSource: () => void,
): Promise<void> {
  let waiting: Item[] = [];
  let waitingBytes = 0;
  let taken = Promise.withResolvers<void>();
  let draining: Promise<void> | undefined;
  let lastTakenAt = -Infinity;
  const faults: unknown[] = [];
  const isFull = (): boolean => waiting.length >= limits.count || waitingBytes >= limits.bytes;
  const earlyMs = (): number => {
    const newest = waiting.at(-1);
    if (newest === undefined || isFull()) return 0;
    return lastTakenAt + limits.paceMsAfter(newest) - performance.now();
  };

  async function drain(): Promise<void> {
    try {
      // Lets the rest of the same network read join the batch.
      await setImmediate();
      do {
        while (earlyMs() > 0) await setTimeout(Math.min(Math.max(earlyMs(), 0), LOOK_AGAIN_MS));
        lastTakenAt = performance.now();

        const batch = waiting;
        waiting = [];
        waitingBytes = 0;
        taken.resolve();
        taken = Promise.withResolvers();
        await handle(batch);
      } while (waiting.length > 0);
    } catch (error) {
      faults.push(error);
      stopSource();
      taken.resolve();
    }
    draining = undefined;
  }

  const { idleMs } = limits;
  const idling =
    idleMs &&
    setInterval(() => {
      if (faults.length === 0 && performance.now() - lastTakenAt >= idleMs) draining ??= drain();
    }, idleMs);

  try {
    for await (const item of source) {
      if (faults.length > 0) break;
      waiting.push(item);
      waitingBytes += limits.bytesOf(item);
      draining ??= drain();
      if (isFull()) await taken.promise;
    }
  } finally {
    clearInterval(idling);
    await draining;
  }
  if (faults.length > 0) throw faults[0];
}
