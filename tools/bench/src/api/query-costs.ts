import { progress } from '@valvur/testing';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import { medianOf, millisecondsOf } from '../rig/statistics.ts';
import type { Costs } from '../scaling.ts';
import type { History } from './history.ts';
import { panelRequests } from './panel-requests.ts';

const WARM_UP_ROUNDS = 10;
const ROUNDS = 21;

/** Both sizes of history have this much, so the answer is as large in each. */
const CHART_DAYS = 30;

/** The median time of each of the panel's requests, one at a time. */
export async function timeQueries(rig: Rig, fleet: Fleet, history: History): Promise<Costs> {
  await rig.settle();
  const headers = { authorization: `Bearer ${await rig.customer.token()}` };
  const samples = new Map<string, number[]>();

  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    const pages = await panelRequests(fleet, history, round, CHART_DAYS);
    for (const [name, path] of Object.values(pages).flatMap((page) => Object.entries(page))) {
      const ms = await millisecondsOf(async () => {
        const response = await fetch(`${rig.stack.info.url}/api/v1/${path}`, { headers });
        const body = await response.text();
        if (!response.ok) throw new Error(`${path} answered ${response.status}: ${body}`);
      });
      if (round >= WARM_UP_ROUNDS) samples.set(name, [...(samples.get(name) ?? []), ms]);
    }
  }
  const costs = [...samples].map(([name, times]) => [name, medianOf(times)] as const);
  progress(`Milliseconds a query: ${costs.map(([name, ms]) => `${name} ${ms.toFixed(1)}`).join(', ')}`);
  return Object.fromEntries(costs);
}
