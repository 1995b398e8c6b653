// npm runs this before it packs, and before it installs from a git URL: both need the builds.
// It also runs it after installing the checkout's own packages, which needs none.
import { join, relative } from 'node:path';
import { ROOT } from './paths.mjs';
import { runCommand, withExitCode } from './run.mjs';

const { npm_command: command = '', INIT_CWD: startedIn = ROOT } = process.env;
const isOwnInstall = !['pack', 'publish'].includes(command) && !relative(ROOT, startedIn).startsWith('..');

if (!isOwnInstall) {
  await withExitCode(() => runCommand(process.execPath, [join(ROOT, 'tools/setup/src/main.mjs'), 'package']));
}
