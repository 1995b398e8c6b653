import type { JsMsg } from '@nats-io/jetstream';

/** Sequences restart when a stream is created anew, so a position says which stream it counts in. */
export interface StreamPosition {
  streamCreatedAt: string | null;
  sequence: number;
}

/** In microseconds, since two messages within one millisecond must stay apart. */
export function arrivalMicrosOf(message: JsMsg): number {
  return Number(message.timestampNanos / 1000n);
}
