import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { parseEnv } from 'node:util';
import {
  codeOf,
  dumpDatabase,
  generateDeploymentKeys,
  isListening,
  readStackFile,
  UserError,
} from '@valvur/servers';
import { required } from '../deployment/command.ts';
import { writeJsonFile } from '../json-file.ts';
import {
  assertEmpty,
  DATA_FOLDER_KEYS,
  DEPLOYMENT_KEYS,
  type Manifest,
  PARTS,
  tableReporter,
  sha256Of,
} from './backup-folder.ts';
import { withDatabaseOf } from './with-database.ts';

const NEEDED_KEY = /^(DATABASE_PASSWORD|SECRET_KEY)_/;

interface Source {
  readonly of: Manifest['of'];
  readonly databaseUrl: string;
  readonly filesDir: string | undefined;
  /** By their names in the backup. */
  readonly keyFiles: [name: string, path: string][];
}

export async function backUpDeployment(folder: string, keysFile: string): Promise<void> {
  const keys = parseEnv(await readFile(keysFile, 'utf8'));
  const missing = Object.keys(generateDeploymentKeys()).filter(
    (name) => NEEDED_KEY.test(name) && !keys[name],
  );
  if (missing.length > 0)
    throw new UserError(`${keysFile} lacks ${missing.join(', ')}, which a restore needs.`);
  await backUp(folder, {
    of: 'deployment',
    databaseUrl: required(process.env, 'DATABASE_URL'),
    filesDir: process.env.STORAGE_DIR || undefined,
    keyFiles: [[DEPLOYMENT_KEYS, keysFile]],
  });
}

export async function backUpDataFolder(folder: string, dataDir: string): Promise<void> {
  if (!existsSync(join(dataDir, 'secrets.json'))) throw new UserError(`${dataDir} holds no stack's data.`);
  const from = (databaseUrl: string): Promise<void> =>
    backUp(folder, {
      of: 'data-folder',
      databaseUrl,
      filesDir: process.env.STORAGE_DIR || join(dataDir, 'files'),
      keyFiles: DATA_FOLDER_KEYS.map((name) => [name, join(dataDir, name)]),
    });

  // A stack that was killed leaves its stack.json behind.
  const running = URL.parse(readStackFile(dataDir)?.databaseUrl ?? '');
  if (running && (await isListening(running.hostname, Number(running.port || 5432))))
    await from(running.href);
  else await withDatabaseOf(dataDir, from);
}

async function backUp(folder: string, { of, databaseUrl, filesDir, keyFiles }: Source): Promise<void> {
  assertEmpty(folder);
  if (filesDir && !existsSync(filesDir))
    throw new UserError(`The files' folder, ${filesDir}, does not exist.`);
  await mkdir(join(folder, PARTS.keys), { recursive: true, mode: 0o700 });
  for (const [name, path] of keyFiles.filter(([, file]) => existsSync(file))) {
    await copyFile(path, join(folder, PARTS.keys, name));
    await chmod(join(folder, PARTS.keys, name), 0o600);
  }

  // A file never changes once its upload is done. The first pass has those deleted during the dump, and the second those made just before it.
  console.error(filesDir ? 'Copying the files' : 'STORAGE_DIR is not set, so no files are copied');
  await copyNewFiles(filesDir, join(folder, PARTS.files));
  console.error('Dumping the database');
  const takenAt = new Date().toISOString();
  const dump = join(folder, PARTS.database);
  const origin = await dumpDatabase(databaseUrl, dump, tableReporter());
  await copyNewFiles(filesDir, join(folder, PARTS.files));

  const manifest: Manifest = { format: 1, takenAt, of, origin, databaseSha256: await sha256Of(dump) };
  writeJsonFile(join(folder, PARTS.manifest), manifest);
  console.log(
    `The backup of ${takenAt} is in ${folder}. It holds the keys to its data: keep it as a secret.`,
  );
}

export async function copyNewFiles(from: string | undefined, to: string): Promise<void> {
  if (!from) return;
  for (const entry of await readdir(from, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    await copyUnlessWhole(path, join(to, relative(from, path))).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
    });
  }
}

/** A copy that was taken during the upload is shorter. */
async function copyUnlessWhole(path: string, copy: string): Promise<void> {
  if (existsSync(copy) && (await stat(copy)).size === (await stat(path)).size) return;
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(path, copy);
}
