import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeTempDir, removeDir } from '@valvur/testing';
import { expect, it, onTestFinished } from 'vitest';
import { LogFile } from './log-file.ts';

it('keeps the newest output in two files of bounded size, across restarts', async () => {
  const dir = await makeTempDir('log');
  onTestFinished(() => removeDir(dir));
  const path = join(dir, 'edge.log');

  for (const line of ['1111\n', '2222\n', '3333\n', '4444\n', '5555\n'])
    new LogFile(path, 10).write(Buffer.from(line));

  expect(readdirSync(dir).sort()).toEqual(['edge.log', 'edge.log.1']);
  expect(readFileSync(`${path}.1`, 'utf8') + readFileSync(path, 'utf8')).toBe('3333\n4444\n5555\n');
});
