import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { TOOLCHAIN } from './paths.mjs';
import { progress, runStep, StepFailed, Stop } from './run.mjs';

/** The first release with `crypto.argon2`. */
const OLDEST = { major: 24, minor: 7 };

const NODE_DIR = join(TOOLCHAIN, 'node');
const PRIVATE_NODE = join(NODE_DIR, 'bin', 'node');
/** Written last: a folder without it is an interrupted installation. */
const COMPLETE = join(NODE_DIR, '.complete');
const DOWNLOADS = join(TOOLCHAIN, 'node-downloads');

/**
 * @param {string} version such as `v24.16.0`
 * @returns {boolean}
 */
export function isRecentEnough(version) {
  const [major = 0, minor = 0] = version.replace(/^v/, '').split('.').map(Number);
  return major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor);
}

/** Makes `node` on this process's PATH a recent enough one, installing it in the checkout if need be. */
export async function ensureNode() {
  const recent = isRecentEnough(process.version);
  if (!recent && !(existsSync(COMPLETE) && privateNodeWorks())) await installNode();
  const node = recent ? process.execPath : PRIVATE_NODE;
  if (!recent || !isRecentEnough(versionOf('node'))) {
    process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
  }
}

async function installNode() {
  progress(`Node ${process.version} is too old: installing Node ${OLDEST.major} into ${NODE_DIR}`);
  const installers = versionOf('micromamba') === '' ? [fromNpm] : [fromCondaForge, fromNpm];

  for (const install of installers) {
    for (const dir of [NODE_DIR, DOWNLOADS]) rmSync(dir, { recursive: true, force: true });
    try {
      await install();
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      progress(error.message);
      continue;
    } finally {
      rmSync(DOWNLOADS, { recursive: true, force: true });
    }
    if (privateNodeWorks()) {
      writeFileSync(COMPLETE, '');
      return;
    }
  }
  throw new Stop(`Could not install Node. Install ${OLDEST.major}.${OLDEST.minor} or newer, and try again.`);
}

async function fromCondaForge() {
  await runStep('Installing Node from conda-forge', 'micromamba', [
    'create',
    '--yes',
    '--quiet',
    `--root-prefix=${DOWNLOADS}`,
    `--prefix=${NODE_DIR}`,
    '--override-channels',
    '--channel=conda-forge',
    `nodejs>=${OLDEST.major}.${OLDEST.minor},<${OLDEST.major + 1}`,
  ]);
}

async function fromNpm() {
  mkdirSync(DOWNLOADS, { recursive: true });
  const manifest = { private: true, dependencies: { node: `^${OLDEST.major}.${OLDEST.minor}.0` } };
  writeFileSync(join(DOWNLOADS, 'package.json'), JSON.stringify(manifest));
  await runStep('Installing Node from npm', 'npm', ['install', `--prefix=${DOWNLOADS}`, '--loglevel=error']);

  // The package's install script fetches the program; npm may be configured not to run it.
  const program = join(DOWNLOADS, 'node_modules', 'node', 'bin', 'node');
  if (!existsSync(program)) throw new StepFailed('The "node" package did not install its program.');
  mkdirSync(dirname(PRIVATE_NODE), { recursive: true });
  renameSync(program, PRIVATE_NODE);
}

function privateNodeWorks() {
  return isRecentEnough(versionOf(PRIVATE_NODE));
}

/**
 * @param {string} program
 * @returns {string} empty if the program does not run
 */
function versionOf(program) {
  const result = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : '';
}
