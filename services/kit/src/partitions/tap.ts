import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import type { StreamMessage } from './stream-message.ts';

/** A partition that takes nothing for this long is left behind, and starts again by itself. */
const STALLED_MS = 5_000;

export interface Start {
  partition: number;
  /** 0 if only the time can be trusted. */
  sequence: number;
  arrivalMicros: number;
}

/** One partition's part of a shared feed, which may have begun earlier than this partition needs. */
export class Tap {
  readonly messages: AsyncIterable<StreamMessage>;
  readonly closed: Promise<void>;
  private readonly queue = new PassThrough({ objectMode: true });
  private readonly closing = new AbortController();
  private hasBegun = false;

  constructor(
    readonly start: Start,
    until: AbortSignal,
  ) {
    this.messages = this.queue;
    this.closed = once(this.closing.signal, 'abort').then(() => undefined);
    // The reader learns of a failure when it next asks.
    this.queue.on('error', () => undefined).once('close', () => this.closing.abort());
    if (until.aborted) this.close();
    else until.addEventListener('abort', () => this.close(), { signal: this.closing.signal });
  }

  offer(message: StreamMessage): 'full' | 'free' {
    const { sequence, arrivalMicros } = this.start;
    this.hasBegun ||= sequence > 0 ? message.sequence >= sequence : message.arrivalMicros >= arrivalMicros;
    if (!this.hasBegun || this.closing.signal.aborted) return 'free';
    return this.queue.write(message) ? 'free' : 'full';
  }

  /** Waits until it takes messages again, or is closed. */
  async room({ holdsOthersUp }: { holdsOthersUp: boolean }): Promise<void> {
    const giveUp = (): void => this.close(new Error('The partition held the others up'));
    const timer = holdsOthersUp ? setTimeout(giveUp, STALLED_MS) : undefined;
    await once(this.queue, 'drain', { signal: this.closing.signal }).catch(() => undefined);
    clearTimeout(timer);
  }

  close(fault?: unknown): void {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    if (fault === undefined) this.queue.end();
    else this.queue.destroy(fault as Error);
  }
}
