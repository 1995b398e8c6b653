/** Sequences restart when a stream is created anew, so a position says which stream it counts in. */
export interface StreamPosition {
  streamCreatedAt: string | null;
  sequence: number;
}
