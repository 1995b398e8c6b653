import { setTimeout } from 'node:timers/promises';
import { PARTITION_COUNT } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Deployment } from '../deployment/deployment.ts';
import type { Member } from '../deployment/member.ts';
import type { Scenario, Trial } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';
import { LONG_TOKENS, pauseBillingInMidRun } from './paused-billing.ts';
import { pauseWhileWriting } from './pause-while-writing.ts';

const TWO_OF_EACH = { replicas: 2 };

/** Longer than a claim on a message lasts. */
const COURIER_PAUSE_MS = 25_000;

/** Each replica is paused until the other owns every partition: one at any moment, and one in mid-commit. */
export const pausedOwners: Scenario = {
  name: 'pauses',
  shape: { ...TWO_OF_EACH, settings: LONG_TOKENS },
  mayDropRequests: true,
  async strike(trial) {
    await pauseOwners(trial, 'telemetry', 'telemetry.readings');
    await pauseOwners(trial, 'alerts', 'alerts.alarms');
    await pauseBillingInMidRun(trial);
  },
};

export const pausedCouriers: Scenario = {
  name: 'paused-couriers',
  shape: TWO_OF_EACH,
  mayRepeatMessages: true,
  mayDropRequests: true,
  async strike({ deployment, workload }) {
    for (const member of deployment.replicasOf('notifications')) {
      await workload.goOnFor(READINGS_PER_EXCURSION / 2);
      await member.pauseWhile(() => setTimeout(COURIER_PAUSE_MS));
    }
    await workload.goOnFor(READINGS_PER_EXCURSION / 2);
  },
};

async function pauseOwners(trial: Trial, service: 'telemetry' | 'alerts', table: string): Promise<void> {
  const { deployment, workload, random } = trial;
  const [first, second] = deployment.replicasOf(service);
  if (!first || !second) throw new Error('This needs two replicas');
  const untilOwning = (member: Member, count: number): Promise<void> =>
    until(`${member.name} to own ${count} partitions`, 250, async () => {
      return (await partitionsOf(deployment, service, member)) === count;
    });
  const takeOver = async (successor: Member): Promise<void> => {
    await untilOwning(successor, PARTITION_COUNT);
    await setTimeout(1_000 + random() * 3_000);
  };

  await untilOwning(first, PARTITION_COUNT / 2);
  await workload.goOnFor(10 + Math.floor(random() * 20));
  await first.pauseWhile(() => takeOver(second));

  await untilOwning(first, PARTITION_COUNT / 2);
  await pauseWhileWriting(deployment, second, table, { meanwhile: () => takeOver(first) });
  await untilOwning(second, PARTITION_COUNT / 2);
}

async function partitionsOf({ sql }: Deployment, service: string, { name }: Member): Promise<number> {
  const leases = await sql`
    select from ${sql(service)}.partition_leases join ${sql(service)}.replicas on id = owner where name = ${name}`;
  return leases.length;
}
