import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** An installed package's own folder may be read-only. */
export const TOOLCHAIN = existsSync(join(ROOT, 'package-lock.json'))
  ? join(ROOT, '.toolchain')
  : join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valvur');
