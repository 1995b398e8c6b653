import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '@valvur/servers';
import { z } from 'zod';
import { readJsonFile } from '../json-file.ts';

const PROGRESS_EVERY_MS = 1_000;

export const PARTS = { manifest: 'backup.json', database: 'database.dump', files: 'files', keys: 'keys' };

/** Under `keys`, in a deployment's backup. */
export const DEPLOYMENT_KEYS = 'valvur.env';

/** Under `keys`, in a data folder's: its secrets, and what must not be prepared a second time. */
export const DATA_FOLDER_KEYS = [
  'secrets.json',
  'prepared.json',
  'demo-gateways.json',
  'simulated-gateways.json',
];

/** Written last, so a folder without it is a backup that did not finish. */
export const Manifest = z.object({
  format: z.literal(1),
  takenAt: z.iso.datetime(),
  of: z.enum(['data-folder', 'deployment']),
  origin: z.object({ database: z.string(), postgres: z.int(), timescale: z.string() }),
  databaseSha256: z.string(),
});
export type Manifest = z.infer<typeof Manifest>;

export async function readBackup(folder: string): Promise<Manifest> {
  const manifest = readJsonFile(join(folder, PARTS.manifest), Manifest);
  if (!manifest) throw new UserError(`${folder} is not a finished backup: it has no ${PARTS.manifest}.`);
  const dump = join(folder, PARTS.database);
  if (!existsSync(dump) || (await sha256Of(dump)) !== manifest.databaseSha256) {
    throw new UserError(`${dump} is missing or damaged.`);
  }
  return manifest;
}

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export function assertEmpty(folder: string): void {
  // A volume's root has this from the start.
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name !== 'lost+found') : [];
  if (names.length > 0) throw new UserError(`${folder} is not empty. Name a new folder.`);
}

/** Shows that a long dump or restore is moving, without listing each of hundreds of small tables. */
export function tableReporter(): (name: string) => void {
  let shownAt = performance.now();
  return (name) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    console.error(`  ${name}`);
  };
}
