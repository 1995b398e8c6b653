import type { Readable } from 'node:stream';

/** Counted from 0, with `end` included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keeps bytes under ids that we made. No name that a user gave ever reaches it. */
export abstract class BlobStore {
  /** Rejects with the content's own error, if that is what failed. */
  abstract put(id: string, content: AsyncIterable<Buffer>): Promise<void>;
  abstract get(id: string, range?: ByteRange): Promise<Readable>;
  /** What is not there is no fault. */
  abstract delete(id: string): Promise<void>;
}
