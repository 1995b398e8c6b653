import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile, writeJsonFile } from '../json-file.ts';

const FILE = 'prepared.json';

type Step = 'accounts' | 'demo';

/**
 * Does a step of the first start until it has once succeeded. From then on the accounts are the user's:
 * a changed password, a second factor or a deleted demo must neither stop a start nor be undone by it.
 */
export async function once(dataDir: string, step: Step, work: () => Promise<void>): Promise<void> {
  if (hasDone(dataDir, step)) return;
  await work();
  writeJsonFile(join(dataDir, FILE), [...stepsDone(dataDir), step]);
}

export function hasDone(dataDir: string, step: Step): boolean {
  return stepsDone(dataDir).includes(step);
}

function stepsDone(dataDir: string): string[] {
  return readJsonFile(join(dataDir, FILE), z.array(z.string())) ?? [];
}
