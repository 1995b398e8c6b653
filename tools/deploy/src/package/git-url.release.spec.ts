import { pathToFileURL } from 'node:url';
import { ROOT } from '@valvur/servers';
import { expect, it } from 'vitest';
import { installAndUse } from './test/installed.ts';

it('runs the main job when it is installed from the last commit, by a git URL', async () => {
  expect(await installAndUse(`git+${pathToFileURL(ROOT).href}`)).toMatchObject({ readings: [{ value: 4 }] });
});
