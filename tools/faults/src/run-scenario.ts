import { messageOf } from '@valvur/servers';
import { noise } from '@valvur/simulator';
import { makeTempDir, progress, removeDir, until } from '@valvur/testing';
import { emptyVerdict, type Verdict } from './checker/check.ts';
import { checkConduct } from './checker/conduct.ts';
import { settledVerdict } from './checker/settle.ts';
import { startDeployment } from './deployment/deployment.ts';
import { memoryPeaks } from './deployment/memory-peaks.ts';
import type { Scenario, Trial } from './scenario.ts';
import { startMailServer } from './workload/providers.ts';
import { startWorkload, type Workload } from './workload/workload.ts';

const SETTLING_MS = 90_000;
const ON_TIME_MS = 5_000;

/** The webhook and the address each have one alarm and one end under way at most. */
const MOST_UNDER_WAY = 4;

export interface Result extends Omit<Verdict, 'delaysMs'> {
  scenario: string;
  slowestAlarmMs: number;
  peakMib: number;
  notes: Trial['notes'];
  /** Kept only after a failure. */
  logs?: string;
}

export interface RunOptions {
  seed: number;
  settlingMs?: number;
}

/** Strikes a deployment of its own during the workload, lets it recover, and judges what came of it. */
export async function runScenario(scenario: Scenario, options: RunOptions): Promise<Result> {
  const dir = await makeTempDir('faults');
  const result = await runIn(dir, scenario, options);
  if (result.violations.length > 0) return { ...result, logs: dir };
  await removeDir(dir);
  return result;
}

async function runIn(dir: string, scenario: Scenario, options: RunOptions): Promise<Result> {
  const { seed, settlingMs = SETTLING_MS } = options;
  progress(`${scenario.name}: starting`);
  await using mail = await startMailServer();
  await using deployment = await startDeployment(dir, mail.url, scenario.shape ?? {});
  await using workload = await startWorkload(deployment, seed);

  const violations: string[] = [];
  let draws = 0;
  let allowedRepeats = 0;
  const trial: Trial = {
    deployment,
    workload,
    mail,
    notes: {},
    random: () => noise(seed, draws++),
    demand(holds, violation) {
      if (!holds) violations.push(violation);
    },
    allowRepeats: () => void (allowedRepeats += MOST_UNDER_WAY),
    excuse(doors, sinceMs) {
      const senders = workload.senders.filter(({ doorName }) => doors.includes(doorName));
      for (const reading of senders.flatMap(({ acknowledged }) => acknowledged))
        reading.isPromised &&= reading.atMs < sinceMs;
    },
  };

  const over = new AbortController();
  const sampling = memoryPeaks(deployment.members, over.signal);
  try {
    progress(`${scenario.name}: striking`);
    await scenario.strike(trial).finally(workload.calmDown);
    await untilRecovered(workload);
  } catch (error) {
    violations.push(`The scenario broke off: ${messageOf(error)}`);
  }
  progress(`${scenario.name}: checking`);
  const { delaysMs, ...verdict } = await settledVerdict(trial, settlingMs).catch((error: unknown) => ({
    ...emptyVerdict(),
    violations: [`The evidence could not be had: ${messageOf(error)}`],
  }));
  over.abort();

  const peaksMib = await sampling;
  const slowestAlarmMs = Math.max(0, ...delaysMs);
  checkConduct(scenario, trial, peaksMib);
  trial.demand(verdict.alarms > 0, 'No alarm was seen, so nothing was shown');
  trial.demand(verdict.repeats <= allowedRepeats, `${verdict.repeats} messages came again`);
  trial.demand(
    slowestAlarmMs <= ON_TIME_MS || !scenario.keepsAlarmsOnTime,
    `An alarm took ${slowestAlarmMs} ms`,
  );
  violations.push(...verdict.violations);

  const peakMib = Math.max(...peaksMib.values());
  return { scenario: scenario.name, ...verdict, violations, slowestAlarmMs, peakMib, notes: trial.notes };
}

/** The user's round adds a site, so the checker will also see that events flow again. */
async function untilRecovered({ goOnFor, user }: Workload): Promise<void> {
  const sinceMs = Date.now();
  await goOnFor(5);
  await until('every service to answer again', 100, async () => user.isServedSince(sinceMs));
}
