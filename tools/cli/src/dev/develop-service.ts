import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Configuration, rspack } from '@rspack/core';
import { readStackFile, ROOT } from '@valvur/servers';
import { aborted } from '../interruption.ts';

/** Rebuilds a service at each change, and stops its process, which the stack then starts from the new build. */
export async function developService(name: string, dataDir: string, signal: AbortSignal): Promise<void> {
  const folder = join(ROOT, 'services', name);
  const config = await buildConfigOf(folder);
  const compiler = rspack({
    ...config,
    context: folder,
    output: { ...config.output, path: join(folder, 'dist') },
  });

  let runningHash: string | null | undefined;
  const watching = compiler.watch({}, (error, stats) => {
    if (error || !stats || stats.hasErrors()) {
      console.error(error ?? stats?.toString('errors-only'));
      console.error(`${name} keeps running its last good build.`);
      return;
    }
    const pid = readStackFile(dataDir)?.pids[name];
    if (stats.hash === runningHash || pid === undefined) return;
    runningHash = stats.hash;
    process.kill(pid, 'SIGTERM');
    console.log(`Restarting ${name}; its log is ${join(dataDir, 'logs', `${name}.log`)}`);
  });

  await aborted(signal);
  await new Promise<void>((resolve) => watching.close(resolve));
}

async function buildConfigOf(folder: string): Promise<Configuration> {
  const own = join(folder, 'rspack.config.ts');
  const file = existsSync(own) ? own : join(ROOT, 'services/kit/rspack.config.ts');
  return ((await import(pathToFileURL(file).href)) as { default: Configuration }).default;
}
