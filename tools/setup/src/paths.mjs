import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** An installed package's own folder may be read-only. */
export const TOOLCHAIN = existsSync(join(ROOT, 'package-lock.json'))
  ? join(ROOT, '.toolchain')
  : join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valvur');

/**
 * Node's arguments for the built `valvur`. A stack's supervisor stays for good and does little, so it is spared a
 * TypeScript compiler, a large young space and the optimising of fetch's parser: half of its memory.
 */
export const VALVUR_BUNDLE = [
  '--max-semi-space-size=2',
  '--liftoff-only',
  join(ROOT, 'tools/cli/dist/main.mjs'),
];
