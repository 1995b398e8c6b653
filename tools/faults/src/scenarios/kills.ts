import { setTimeout } from 'node:timers/promises';
import { type ServiceName, SERVICES } from '@valvur/contracts';
import type { Scenario, Trial } from '../scenario.ts';

/** Those on the path of an alarm are drawn more often. */
const VICTIMS: ServiceName[] = [...SERVICES, 'telemetry', 'alerts', 'notifications', 'telemetry', 'alerts'];
const MOST_AT_ONCE = 3;
const LONGEST_WAIT_MS = 2_000;

/** `kill -9` each service in turn, then some at random and together, until there have been so many kills. */
export function kills(total: number): Scenario {
  return {
    name: 'kills',
    mayDropRequests: true,
    async strike(trial) {
      let count = 0;
      for (const service of SERVICES) count += await killAndStart(trial, [service]);
      while (count < total) count += await killAndStart(trial, drawVictims(trial));
      trial.notes['kills'] = count;
    },
  };
}

function drawVictims({ random }: Trial): ServiceName[] {
  const length = 1 + Math.floor(random() * MOST_AT_ONCE);
  const draws = Array.from({ length }, () => VICTIMS[Math.floor(random() * VICTIMS.length)] ?? 'alerts');
  return [...new Set(draws)];
}

export async function killAndStart(
  { deployment, random, allowRepeats }: Trial,
  services: ServiceName[],
): Promise<number> {
  await setTimeout(random() * LONGEST_WAIT_MS);
  if (services.includes('notifications')) allowRepeats();
  const members = services.flatMap(deployment.replicasOf);
  await Promise.all(members.map((member) => member.kill()));
  await Promise.all(members.map((member) => member.start()));
  return members.length;
}
