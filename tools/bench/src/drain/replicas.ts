import { PARTITION_COUNT } from '@valvur/contracts';
import { progress, until } from '@valvur/testing';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import { type Backlog, backlogOf, queue } from './backlog.ts';
import { checkOutcome, untilJudged } from './drain.ts';

const ROUNDS = 8;
const SERVICES = ['telemetry', 'alerts'] as const;

export interface ReplicaResults {
  replicas: number;
  /** How many partitions each replica held. */
  shares: Record<string, number[]>;
  /** Of each series' values in order, and each alarm's rule and value. */
  digest: string;
}

/** Sends the same messages to one, two and three replicas of telemetry and alerts. Unlike results fail. */
export async function benchReplicas(rig: Rig, fleet: Fleet): Promise<ReplicaResults[]> {
  const backlog = backlogOf(fleet.gateways, ROUNDS);
  await using started = new AsyncDisposableStack();
  const results: ReplicaResults[] = [];

  for (const replicas of [1, 2, 3]) {
    const shares: ReplicaResults['shares'] = {};
    for (const service of SERVICES) {
      if (replicas > 1) started.use(await rig.stack.startReplica(service, `replica-${replicas}`));
      shares[service] = await evenShares(rig, service, replicas);
    }
    const digest = await digestOfRun(rig, backlog);
    progress(`Replicas ${replicas}: shares ${JSON.stringify(shares)}, digest ${digest}`);
    results.push({ replicas, shares, digest });
    if (digest !== results[0]?.digest) throw new Error(`${replicas} replicas gave other results than one`);
  }
  return results;
}

async function evenShares({ sql }: Rig, service: string, replicas: number): Promise<number[]> {
  let shares: number[] = [];
  await until(`${replicas} replicas of ${service} to share the partitions evenly`, 250, async () => {
    const owners = await sql<{ share: number }[]>`
      select count(*)::int as share from ${sql(service)}.partition_leases where owner is not null group by owner order by 1`;
    shares = owners.map(({ share }) => share);
    const isWhole = shares.reduce((sum, share) => sum + share, 0) === PARTITION_COUNT;
    return isWhole && shares.length === replicas && Math.max(...shares) - Math.min(...shares) <= 1;
  });
  return shares;
}

async function digestOfRun(rig: Rig, backlog: Backlog): Promise<string> {
  const since = new Date();
  await queue(rig.nats, 'tele', backlog);
  await untilJudged(rig, backlog, since);
  await checkOutcome(rig, backlog, since);

  const [{ digest }] = await rig.sql<[{ digest: string }]>`
    select md5(
      (select string_agg(series_id || ':' || value, ' ' order by series_id, at) from telemetry.readings where at >= ${since}) ||
      (
        select string_agg(rule_id || ':' || value, ' ' order by rule_id, fired_at)
        from alerts.alarms join alerts.alarm_values on alarm_id = id where fired_at >= ${since}
      )
    ) as digest`;
  return digest;
}
