#!/usr/bin/env node
// The `valvur` command of the installed package, which is built already and may need only a newer Node.
import { join } from 'node:path';
import { exclusively } from './lock.mjs';
import { ensureNode } from './node.mjs';
import { TOOLCHAIN, VALVUR_BUNDLE } from './paths.mjs';
import { runCommand, withExitCode } from './run.mjs';

await withExitCode(async () => {
  await exclusively(join(TOOLCHAIN, 'setting-up'), ensureNode);
  return runCommand('node', [...VALVUR_BUNDLE, ...process.argv.slice(2)], process.cwd());
});
