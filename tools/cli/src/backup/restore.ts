import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { type PerStatefulService, restoreDatabase, UserError } from '@valvur/servers';
import { databasePasswordsIn, required } from '../deployment/command.ts';
import { loadSecrets } from '../start/secrets.ts';
import {
  assertEmpty,
  DEPLOYMENT_KEYS,
  type Manifest,
  PARTS,
  readBackup,
  tableReporter,
} from './backup-folder.ts';
import { withDatabaseOf } from './with-database.ts';

export async function restore(folder: string, dataDir: string): Promise<void> {
  console.error('Checking the backup');
  const manifest = await readBackup(folder);
  if (manifest.of === 'deployment') await restoreDeployment(folder, manifest);
  else await restoreDataFolder(folder, manifest, dataDir);
}

async function restoreDeployment(folder: string, manifest: Manifest): Promise<void> {
  const url = required(process.env, 'DATABASE_URL');
  const filesDir = process.env.STORAGE_DIR;
  if (!filesDir && existsSync(join(folder, PARTS.files))) {
    throw new UserError('The backup has files. Set STORAGE_DIR to where they go.');
  }
  const keysFile = join(folder, PARTS.keys, DEPLOYMENT_KEYS);
  const passwords = databasePasswordsIn(parseEnv(await readFile(keysFile, 'utf8')));
  await restoreParts(folder, manifest, { url, passwords, filesDir });
  console.log(
    `Restored ${manifest.takenAt}. Deploy with the keys in ${keysFile}, and with empty NATS storage.`,
  );
}

async function restoreDataFolder(folder: string, manifest: Manifest, dataDir: string): Promise<void> {
  assertEmpty(dataDir);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    await cp(join(folder, PARTS.keys), dataDir, { recursive: true });
    const passwords = loadSecrets(dataDir).databasePasswords;
    const filesDir = process.env.STORAGE_DIR || join(dataDir, 'files');
    await withDatabaseOf(dataDir, (url) => restoreParts(folder, manifest, { url, passwords, filesDir }));
  } catch (error) {
    // It was empty, and half a restore would start as a stack with no data.
    for (const name of await readdir(dataDir))
      await rm(join(dataDir, name), { recursive: true, force: true });
    throw error;
  }
  console.log(`Restored ${manifest.takenAt}. Start it with --data-dir ${dataDir}.`);
}

async function restoreParts(
  folder: string,
  { origin }: Manifest,
  { url, passwords, filesDir }: { url: string; passwords: PerStatefulService; filesDir: string | undefined },
): Promise<void> {
  console.error('Restoring the database');
  await restoreDatabase(url, { file: join(folder, PARTS.database), origin }, passwords, tableReporter());
  if (!filesDir || !existsSync(join(folder, PARTS.files))) return;
  console.error('Copying the files');
  await cp(join(folder, PARTS.files), filesDir, { recursive: true });
}
