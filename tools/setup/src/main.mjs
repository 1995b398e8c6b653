// Runs on Node 20 before anything is installed, so this package imports only Node's own modules.
import { join } from 'node:path';
import { COMMANDS } from './commands.mjs';
import { exclusively } from './lock.mjs';
import { ensureNode } from './node.mjs';
import { ensurePackages } from './packages.mjs';
import { TOOLCHAIN } from './paths.mjs';
import { Stop, withExitCode } from './run.mjs';

const [name = '', ...args] = process.argv.slice(2);

await withExitCode(async () => {
  const command = COMMANDS.get(name);
  if (!command)
    throw new Stop(`Unknown command "${name}". Choose from: ${[...COMMANDS.keys()].join(', ')}.`, 2);

  await exclusively(join(TOOLCHAIN, 'setting-up'), async () => {
    await ensureNode();
    await ensurePackages();
  });
  return command(args);
});
