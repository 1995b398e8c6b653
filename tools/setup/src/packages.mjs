import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, TOOLCHAIN } from './paths.mjs';
import { progress, runStep } from './run.mjs';

const NODE_MODULES = join(ROOT, 'node_modules');
/** Which lockfile is installed. It is inside node_modules so that it goes when they go. */
const INSTALLED = join(NODE_MODULES, '.valvur-lockfile-hash');
/** Present while `npm ci` runs. Found at the start, it means that packages may be half unpacked. */
const UNFINISHED = join(TOOLCHAIN, 'npm-ci-unfinished');

/** Installs the workspace's packages, unless this lockfile's are installed already. */
export async function ensurePackages() {
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === lockfileHash()) return;

  const fromScratch = !existsSync(NODE_MODULES) || existsSync(UNFINISHED);
  progress(fromScratch ? 'Installing packages; this takes about a minute' : 'Updating packages');
  if (fromScratch) writeFileSync(UNFINISHED, '');
  // The options hold against NODE_ENV=production and `npm run --silent`.
  await runStep('Installing packages', 'npm', [
    fromScratch ? 'ci' : 'install',
    '--include=dev',
    '--loglevel=error',
  ]);
  rmSync(UNFINISHED, { force: true });
  writeFileSync(INSTALLED, lockfileHash());
}

function lockfileHash() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
}
