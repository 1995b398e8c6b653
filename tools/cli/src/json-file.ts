import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { codeOf, messageOf, UserError } from '@valvur/servers';
import { z } from 'zod';

/** Undefined if there is no such file. */
export function readJsonFile<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
): z.output<Schema> | undefined {
  try {
    // Some editors save a byte order mark.
    return schema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new UserError(
      `Cannot read ${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
    );
  }
}

/** Only the user may read it, and a reader sees the old content or the new, never a part. */
export function writeJsonFile(path: string, value: unknown): void {
  const draft = `${path}.draft`;
  writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
