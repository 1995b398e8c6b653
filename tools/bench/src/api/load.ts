import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { acquireFromCondaForge, run } from '@valvur/servers';
import { makeTempDir, progress, removeDir } from '@valvur/testing';
import { z } from 'zod';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import type { History } from './history.ts';
import { panelRequests, type PanelRequests } from './panel-requests.ts';

const SCRIPT = join(import.meta.dirname, 'panel.k6.ts');
const USERS = 50;
const CHART_DAYS = 365;

/** What the k6 script is given. */
export interface LoadInput {
  url: string;
  token: string;
  users: number;
  seconds: number;
  variants: PanelRequests[];
  readingsInChart: number;
  outputFile: string;
}

const LoadOutput = z.object({
  requests: z.int().positive(),
  wrongAnswers: z.int(),
  p95MsByPage: z.record(z.string(), z.number()),
});
export type LoadOutput = z.infer<typeof LoadOutput>;

export interface ApiLoad extends Omit<LoadOutput, 'wrongAnswers'> {
  /** Of the slowest page's requests. */
  p95Ms: number;
  storedReadings: number;
}

export async function loadApi(rig: Rig, fleet: Fleet, history: History, seconds: number): Promise<ApiLoad> {
  const k6 = await acquireFromCondaForge('k6');
  progress(`k6, with ${USERS} users for ${seconds} s`);
  await using cleanups = new AsyncDisposableStack();
  const dir = cleanups.adopt(await makeTempDir('k6'), removeDir);
  const input: LoadInput = {
    url: rig.stack.info.url,
    token: await rig.customer.token(),
    users: USERS,
    seconds,
    variants: await Promise.all(
      Array.from({ length: 2 * USERS }, (_, variant) => panelRequests(fleet, history, variant, CHART_DAYS)),
    ),
    readingsInChart: history.readingsIn(CHART_DAYS),
    outputFile: join(dir, 'output.json'),
  };
  const inputFile = join(dir, 'input.json');
  await writeFile(inputFile, JSON.stringify(input));

  await run(k6, ['run', '--quiet', '--no-usage-report', '--address=', `--env=INPUT=${inputFile}`, SCRIPT]);
  const { wrongAnswers, ...output } = LoadOutput.parse(JSON.parse(await readFile(input.outputFile, 'utf8')));
  if (wrongAnswers > 0) throw new Error(`${wrongAnswers} of ${output.requests} requests got a wrong answer`);
  return {
    p95Ms: Math.max(...Object.values(output.p95MsByPage)),
    ...output,
    storedReadings: await rig.count('telemetry.readings'),
  };
}
