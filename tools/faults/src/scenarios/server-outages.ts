import { setTimeout } from 'node:timers/promises';
import type { Member } from '../deployment/member.ts';
import type { Scenario, Trial } from '../scenario.ts';
import { READINGS_PER_EXCURSION } from '../workload/excursions.ts';

/** A service takes what identity said of a session as fresh for two seconds. */
const NOTICING_MS = 3_000;
const PROMPT_MS = 2_000;

/** What MQTT acknowledged this long before the broker died may still have been in its memory. */
export const UNSAFE_MS = 2_000;

export interface Outages {
  /** After each of these kills it starts again at once. */
  quickKills: number;
  awayMs?: number;
}

export function postgresOutages(outages: Outages): Scenario {
  return { name: 'postgres', strike: (trial) => strike(trial, trial.deployment.postgres, outages) };
}

export function natsOutages(outages: Outages): Scenario {
  return {
    name: 'nats',
    async strike(trial) {
      for (const { member } of trial.deployment.natsNodes) await strike(trial, member, outages);
    },
  };
}

/** The broker comes back with nothing. What it held that was not yet stored or judged is gone with it. */
export const diskWiped: Scenario = {
  name: 'wipe',
  async strike({ deployment, workload, excuse }) {
    await workload.goOnFor(READINGS_PER_EXCURSION);
    for (const { member, wipe } of deployment.natsNodes) {
      const sinceMs = Date.now() - UNSAFE_MS;
      await member.kill();
      await wipe();
      excuse(['nats', 'http'], sinceMs);
      await member.start();
      await workload.goOnFor(5);
      // Until telemetry has made its streams anew, the broker acknowledges MQTT and keeps nothing.
      excuse(['mqtt'], sinceMs);
    }
    await workload.goOnFor(READINGS_PER_EXCURSION);
  },
};

async function strike(trial: Trial, server: Member, { quickKills, awayMs }: Outages): Promise<void> {
  const { workload, random, deployment } = trial;
  async function kill(meanwhile?: () => Promise<void>): Promise<void> {
    await workload.goOnFor(10 + Math.floor(random() * 20));
    const sinceMs = Date.now() - UNSAFE_MS;
    await server.kill();
    await meanwhile?.();
    if (server !== deployment.postgres) trial.excuse(['mqtt'], sinceMs);
    await server.start();
  }

  for (let count = 0; count < quickKills; count++) await kill();
  if (awayMs) await kill(() => stayAway(trial, awayMs));
  await workload.goOnFor(awayMs ? READINGS_PER_EXCURSION : 10);
}

async function stayAway({ workload, demand, notes }: Trial, awayMs: number): Promise<void> {
  const sinceMs = Date.now() + NOTICING_MS;
  await setTimeout(awayMs);
  const answers = workload.user.answers.filter(({ askedAtMs }) => askedAtMs >= sinceMs);
  const slowestMs = Math.max(...answers.map(({ tookMs }) => tookMs));
  const others = answers.filter(({ status }) => status !== 503);
  demand(
    answers.length > 0 && others.length === 0,
    `${others.length} of ${answers.length} answers were not 503`,
  );
  demand(slowestMs <= PROMPT_MS, `A 503 took ${slowestMs} ms`);
  notes['requests while it was away'] = answers.length;
  notes['slowest 503, ms'] = slowestMs;
}
