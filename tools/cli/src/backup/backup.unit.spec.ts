import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateDeploymentKeys } from '@valvur/servers';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { backUpDeployment, copyNewFiles } from './backup.ts';

const dir = await makeTempDir('backup');
afterAll(async () => {
  vi.unstubAllEnvs();
  await removeDir(dir);
});

it('completes a file whose upload was under way in the first pass', async () => {
  const [from, to] = [join(dir, 'files'), join(dir, 'copy')];
  await mkdir(join(from, 'ab'), { recursive: true });
  await writeFile(join(from, 'ab/plan'), 'first half');
  await copyNewFiles(from, to);

  await appendFile(join(from, 'ab/plan'), ', second half');
  await copyNewFiles(from, to);

  expect(await readFile(join(to, 'ab/plan'), 'utf8')).toBe('first half, second half');
});

it('refuses keys or a folder of files that a restore would miss', async () => {
  const keysFile = join(dir, 'valvur.env');
  const { SECRET_KEY_ALERTS: key, ...others } = generateDeploymentKeys();
  await writeFile(
    keysFile,
    Object.entries(others).map((pair) => `${pair.join('=')}\n`),
  );
  vi.stubEnv('DATABASE_URL', 'never-reached');
  vi.stubEnv('STORAGE_DIR', join(dir, 'unmounted'));

  await expect(backUpDeployment(join(dir, 'backup'), keysFile)).rejects.toThrow('lacks SECRET_KEY_ALERTS');
  await appendFile(keysFile, `SECRET_KEY_ALERTS=${key}`);
  await expect(backUpDeployment(join(dir, 'backup'), keysFile)).rejects.toThrow('unmounted, does not exist');
});
