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

const COURIER_PAUSES = 2;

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

/** A replica is paused while it waits for a webhook's answer, until the other has sent that message. */
export const pausedCouriers: Scenario = {
  name: 'paused-couriers',
  shape: TWO_OF_EACH,
  mayDropRequests: true,
  async strike({ deployment, workload, allowRepeats }) {
    const { webhook } = workload;
    for (let count = 0; count < COURIER_PAUSES; count++) {
      await workload.goOnFor(READINGS_PER_EXCURSION / 2);
      webhook.hangs = true;
      await until('a call to hang', 100, async () => (await hangingCall(deployment)) !== undefined);
      const { id, replica } = (await hangingCall(deployment)) ?? {};
      const member = deployment.replicasOf('notifications').find(({ name }) => name === replica);
      if (!member) throw new Error('No replica is sending');
      allowRepeats();
      await member.pauseWhile(async () => {
        webhook.hangs = false;
        await until('the other replica to send it', 100, async () =>
          webhook.calls.some((call) => call.id === id),
        );
      });
    }
    await workload.goOnFor(READINGS_PER_EXCURSION / 2);
  },
};

async function hangingCall({ sql }: Deployment): Promise<{ id: string; replica: string } | undefined> {
  const [call] = await sql<{ id: string; replica: string }[]>`
    select id, claimed_by as replica from notifications.messages
    where channel = 'webhook' and claimed_by is not null and due_at < now() - interval '2 seconds'`;
  return call;
}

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
