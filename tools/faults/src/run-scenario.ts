import { messageOf } from '@valvur/servers';
import { noise } from '@valvur/simulator';
import { makeTempDir, progress, removeDir } from '@valvur/testing';
import type { Verdict } from './checker/check.ts';
import { settledVerdict } from './checker/settle.ts';
import { startDeployment } from './deployment/deployment.ts';
import { memoryPeaks } from './deployment/memory-peaks.ts';
import type { Scenario, Trial } from './scenario.ts';
import { startMailServer } from './workload/providers.ts';
import { startWorkload } from './workload/workload.ts';

const SETTLING_MS = 90_000;
const ON_TIME_MS = 5_000;

/** Two thirds of the lowest limit that the charts give a service. */
const MEMORY_BOUND_MIB = 512;

export interface Result extends Omit<Verdict, 'delays'> {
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
  const trial: Trial = {
    deployment,
    workload,
    mail,
    notes: {},
    random: () => noise(seed, draws++),
    require: (holds, violation) => void (holds || violations.push(violation)),
    excuse(doors, sinceMs) {
      const senders = workload.senders.filter(({ doorName }) => doors.includes(doorName));
      for (const reading of senders.flatMap(({ acknowledged }) => acknowledged))
        reading.isPromised &&= reading.atMs < sinceMs;
    },
  };

  const over = new AbortController();
  const peaks = memoryPeaks(deployment.members, over.signal);
  try {
    progress(`${scenario.name}: striking`);
    await scenario.strike(trial).finally(workload.calmDown);
    await workload.goOnFor(5);
  } catch (error) {
    violations.push(`The scenario broke off: ${messageOf(error)}`);
  }
  progress(`${scenario.name}: checking`);
  const { delays, ...verdict } = await settledVerdict(trial, settlingMs).finally(() => over.abort());

  const slowestAlarmMs = Math.max(0, ...delays.map(({ ms }) => ms));
  const peakMib = Math.max(...(await peaks).values());
  trial.require(verdict.alarms > 0, 'No alarm was raised, so nothing was shown');
  trial.require(
    verdict.repeats === 0 || !!scenario.mayRepeatMessages,
    `${verdict.repeats} messages came again`,
  );
  trial.require(
    slowestAlarmMs <= ON_TIME_MS || !scenario.keepsAlarmsOnTime,
    `An alarm took ${slowestAlarmMs} ms`,
  );
  for (const [name, mib] of await peaks) trial.require(mib <= MEMORY_BOUND_MIB, `${name} grew to ${mib} MiB`);
  for (const { name, crashes } of deployment.members)
    trial.require(crashes.length === 0, `${name} ended by itself: ${crashes.join(', ')}`);
  for (const { path, status, cause } of workload.user.answers) {
    const isProper = status === 0 ? !!scenario.mayDropRequests : status < 300 || status === 503;
    trial.require(isProper, `A request for ${path} got ${status}: ${cause}`);
  }

  violations.push(...verdict.violations);
  return { scenario: scenario.name, ...verdict, violations, slowestAlarmMs, peakMib, notes: trial.notes };
}
