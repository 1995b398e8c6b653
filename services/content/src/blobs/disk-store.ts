import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { BlobStore, ByteRange } from './blob-store.ts';

export class DiskStore implements BlobStore {
  private constructor(private readonly folder: string) {}

  static async open(folder: string): Promise<DiskStore> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return new DiskStore(folder);
  }

  async put(id: string, content: AsyncIterable<Buffer>): Promise<void> {
    const file = this.fileOf(id);
    await mkdir(dirname(file), { recursive: true });
    // Flushed, since the database will say that it is here.
    await pipeline(content, createWriteStream(file, { mode: 0o600, flush: true }));
  }

  async get(id: string, range?: ByteRange): Promise<Readable> {
    return (await open(this.fileOf(id))).createReadStream(range);
  }

  delete(id: string): Promise<void> {
    return rm(this.fileOf(id), { force: true });
  }

  /** An id's end is random, which spreads files over 256 folders. */
  private fileOf(id: string): string {
    return join(this.folder, id.slice(-2), id);
  }
}
