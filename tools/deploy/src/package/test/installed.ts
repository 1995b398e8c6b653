import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readStackFile, run, TOOLCHAIN_DIR } from '@valvur/servers';
import { freePort, makeTempDir, removeDir, startProcess, stopProcess } from '@valvur/testing';
import { expect, onTestFinished } from 'vitest';
import { doMainJob } from '../../test/main-job.ts';

/** Without what `npm run` added, which would point an inner npm at the checkout. */
export const PLAIN_ENV = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(?!config_(registry|cache))|INIT_CWD|NODE_ENV|VITEST)/.test(name))
    .map((name) => [name, undefined]),
);

export async function tempFolder() {
  const dir = await makeTempDir('package');
  onTestFinished(() => removeDir(dir));
  return dir;
}

/** Installs it in another folder, as a user would, and has its `valvur` do the main job. */
export async function installAndUse(source: string) {
  const cwd = await tempFolder();
  await writeFile(join(cwd, 'package.json'), '{"private": true}');
  await run('npm', ['install', '--no-audit', source], { cwd, env: PLAIN_ENV });

  // Its cache starts with the checkout's servers, which spares a download.
  await mkdir(join(cwd, 'cache/valvur'), { recursive: true });
  await symlink(join(TOOLCHAIN_DIR, 'servers'), join(cwd, 'cache/valvur/servers'));
  const env = {
    ...PLAIN_ENV,
    XDG_CACHE_HOME: join(cwd, 'cache'),
    DATABASE_URL: undefined,
    NATS_URL: undefined,
    SMTP_URL: undefined,
  };
  const valvur = join(cwd, 'node_modules/.bin/valvur');
  const stack = () => readStackFile(join(cwd, 'valvur-data'));
  const supervisor = await startProcess({
    command: valvur,
    args: ['start', '--no-demo', `--port=${await freePort()}`, `--mqtt-port=${await freePort()}`],
    cwd,
    env,
    isReady: async () => stack() !== undefined,
  });
  onTestFinished(() => stopProcess(supervisor));

  await doMainJob(stack()!, stack()!.accounts.customer);
  for (const path of ['/en', '/api/docs', '/remotes/dashboard/mf-manifest.json']) {
    expect((await fetch(stack()!.url + path)).status).toBe(200);
  }
  const message = {
    dialect: 'tasmota',
    topic: 'tele/sample/SENSOR',
    payload: '{"AM2301":{"Temperature":4}}',
  };
  await writeFile(join(cwd, 'message.jsonl'), JSON.stringify(message));
  return JSON.parse(await run(valvur, ['decode', 'message.jsonl'], { cwd, env }));
}
