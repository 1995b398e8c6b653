import { jetstreamManager } from '@nats-io/jetstream';
import { streams } from '@valvur/contracts';
import { until } from '@valvur/testing';
import type { Deployment } from '../deployment/deployment.ts';
import type { NatsNode } from '../deployment/nats-nodes.ts';
import type { Scenario, Trial } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';
import { UNSAFE_MS } from './server-outages.ts';

const SETTLING_MS = 45_000;

/** Kills the uplink stream's leader, then each node in turn. Each stays dead until every gateway is heard again. */
export const cluster: Scenario = {
  name: 'cluster',
  shape: { natsNodes: 3 },
  async strike(trial) {
    const { deployment, workload, notes } = trial;
    await workload.goOnFor(10);
    const leader = await leaderOfUplinks(deployment);
    const backMs: number[] = [];
    for (const node of [leader, ...deployment.natsNodes]) backMs.push(await lose(trial, node));
    await workload.goOnFor(READINGS_PER_EXCURSION);
    notes['until every gateway was heard again, ms'] = backMs.join(', ');
  },
};

async function lose({ deployment, workload, excuse, notes }: Trial, { member }: NatsNode): Promise<number> {
  const killedAtMs = Date.now();
  await member.kill();
  await workload.goOnFor(2);
  const backMs = Date.now() - killedAtMs;
  // A stream without a leader stores nothing, and MQTT is acknowledged all the same.
  await untilEveryStream(deployment, 'to have a leader', ({ leader }) => !!leader && leader !== member.name);
  excuse(['mqtt'], killedAtMs - UNSAFE_MS);
  await workload.goOnFor(READINGS_PER_EXCURSION / 2);

  await member.start();
  await untilWhole(deployment).catch(async () => {
    // NATS 2.10 now and then leaves a node that was killed unable to catch up. The cure is another restart.
    notes[`${member.name} had to be restarted again`] = 'yes';
    await member.kill();
    await member.start();
    await untilWhole(deployment);
  });
  return backMs;
}

function untilWhole(deployment: Deployment): Promise<void> {
  return untilEveryStream(deployment, 'to be whole', ({ replicas = [] }) =>
    replicas.every((it) => it.current),
  );
}

async function leaderOfUplinks({ nats, natsNodes }: Deployment): Promise<NatsNode> {
  const stream = await (await jetstreamManager(nats)).streams.info(streams.uplinks);
  const leader = natsNodes.find(({ name }) => name === stream.cluster?.leader);
  if (!leader) throw new Error('The uplink stream has no leader');
  return leader;
}

interface Peers {
  leader?: string;
  replicas?: { current: boolean }[];
}

function untilEveryStream(
  { nats }: Deployment,
  what: string,
  holds: (peers: Peers) => boolean,
): Promise<void> {
  return until(
    `every stream ${what}`,
    250,
    async () => {
      try {
        const { streams: manager } = await jetstreamManager(nats, { checkAPI: false, timeout: 1_000 });
        const names = await manager.names().next();
        const all = await Promise.all(names.map((name) => manager.info(name)));
        return all.every((stream) => holds(stream.cluster ?? {}));
      } catch {
        return false;
      }
    },
    SETTLING_MS,
  );
}
