import { appendFileSync, renameSync, statSync } from 'node:fs';

const MAX_BYTES = 10 * 1024 * 1024;

/** Appends to a file. When it is full it becomes `<path>.1`, in place of the one before. */
export class LogFile {
  readonly path: string;
  readonly #maxBytes: number;

  constructor(path: string, maxBytes = MAX_BYTES) {
    this.path = path;
    this.#maxBytes = maxBytes;
  }

  write(chunk: Buffer): void {
    try {
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > 0 && size + chunk.length > this.#maxBytes) renameSync(this.path, `${this.path}.1`);
      appendFileSync(this.path, chunk, { mode: 0o600 });
    } catch {
      // A full disk costs log lines; it must not also cost the supervisor.
    }
  }
}
