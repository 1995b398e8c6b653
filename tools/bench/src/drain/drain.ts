import { until } from '@valvur/testing';
import { expectCount } from '../rig/expect-count.ts';
import type { Rig } from '../rig/rig.ts';
import { millisecondsOf } from '../rig/statistics.ts';
import { type Backlog, queue } from './backlog.ts';

/**
 * Queues a backlog while telemetry is down, and times its successor from taking the partitions to the last alarm.
 * Returns readings a second.
 */
export async function drain(rig: Rig, backlog: Backlog): Promise<number> {
  const epoch = (): Promise<number> =>
    rig.numberFrom(rig.sql`select max(epoch) from telemetry.partition_leases`);
  await rig.settle();
  const [since, epochBefore] = [new Date(), await epoch()];
  await whileTelemetryIsDown(rig, () => queue(rig.nats, 'tele', backlog));

  await until('telemetry to start', 10, async () => (await epoch()) > epochBefore);
  const ms = await millisecondsOf(() => untilJudged(rig, backlog, since));
  await checkOutcome(rig, backlog, since);
  return backlog.readings / (ms / 1000);
}

export function untilJudged(rig: Rig, backlog: Backlog, since: Date): Promise<void> {
  return until("the backlog's last alarm", 50, async () => (await alarmsSince(rig, since)) >= backlog.alarms);
}

export async function checkOutcome(rig: Rig, backlog: Backlog, since: Date): Promise<void> {
  expectCount('readings', await rig.readingsSince(since), backlog.readings);
  expectCount('alarms', await alarmsSince(rig, since), backlog.alarms);
}

function alarmsSince(rig: Rig, since: Date): Promise<number> {
  return rig.numberFrom(rig.sql`select count(*) from alerts.alarms where fired_at >= ${since}`);
}

async function whileTelemetryIsDown({ stack }: Rig, work: () => Promise<void>): Promise<void> {
  const pid = stack.info.pids['telemetry'];
  if (pid === undefined) throw new Error('telemetry is not running');
  // Frozen first, so that the supervisor does not restart it yet.
  process.kill(pid, 'SIGSTOP');
  try {
    await work();
  } finally {
    process.kill(pid, 'SIGKILL');
  }
}
