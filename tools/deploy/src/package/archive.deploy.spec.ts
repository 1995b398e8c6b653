import { join } from 'node:path';
import { acquireFromCondaForge, ROOT, run } from '@valvur/servers';
import { expect, it } from 'vitest';
import { installAndUse, PLAIN_ENV, tempFolder } from './test/installed.ts';

it("runs the main job from `npm pack`'s archive", async () => {
  const dir = await tempFolder();
  // It is built already, and other tests are reading the builds.
  const flags = ['--json', '--ignore-scripts', `--pack-destination=${dir}`];
  const [{ filename, files }] = Object.values(
    JSON.parse(await run('npm', ['pack', ...flags], { cwd: ROOT, env: PLAIN_ENV })),
  );

  expect(files.filter(({ path }: never) => /\.(ts|tsx|map|env)$|\.spec\./.test(path))).toEqual([]);
  expect(await installAndUse(join(dir, filename))).toMatchObject({ readings: [{ value: 4 }] });
});

it.each([
  ['services/alerts/src/alerts.ts', ['@valvur/alerts']],
  ['frontends/screens/src/remote.ts', ['@valvur/screens']],
  ['docs/api.md', []],
])('builds only what a change to %s affects', async (file, expected) => {
  const flags = ['--affected', `--files=${file}`, '--withTarget=build', '--json'];

  expect(
    JSON.parse(await run(join(ROOT, 'node_modules/.bin/nx'), ['show', 'projects', ...flags], { cwd: ROOT })),
  ).toEqual(expected);
});

it('has a workflow that GitHub would accept', async () => {
  expect(
    await run(await acquireFromCondaForge('actionlint'), ['.github/workflows/ci.yaml'], { cwd: ROOT }),
  ).toBe('');
});
