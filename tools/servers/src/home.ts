import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The checkout, or the installed package. This file is as deep in it as the bundles that take it in. */
export const ROOT = resolve(import.meta.dirname, '../../..');

export const IS_CHECKOUT = existsSync(join(ROOT, 'nx.json'));

/** Where downloaded programs go. An installed package's own folder may be read-only. */
export const TOOLCHAIN_DIR = IS_CHECKOUT
  ? join(ROOT, '.toolchain')
  : join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'valvur');
