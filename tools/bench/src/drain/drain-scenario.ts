import { progress, whole } from '@valvur/testing';
import { Floor } from '../baselines/floor.ts';
import { benchNodeRed } from '../baselines/node-red.ts';
import type { Plan } from '../plan.ts';
import type { Fleet } from '../rig/fleet.ts';
import type { Rig } from '../rig/rig.ts';
import { medianOf } from '../rig/statistics.ts';
import { backlogOf } from './backlog.ts';
import { drain } from './drain.ts';

/** Node-RED's pace is steady, and it would need minutes for them all. */
const NODE_RED_SHARE = 0.25;

/** All rates are readings a second. */
export interface DrainResults {
  readingsPerSecond: number;
  floorReadingsPerSecond: number;
  nodeRedReadingsPerSecond: number;
  ratioToFloor: number;
  ratioToNodeRed: number;
  runs: { valvur: number; floor: number }[];
}

/** Returns the median rate. */
export async function drainRepeatedly(rig: Rig, fleet: Fleet, { messages, runs }: Plan): Promise<number> {
  const backlog = backlogOf(fleet.gateways, messages);
  const rates: number[] = [];
  for (let run = 1; run <= runs; run++) rates.push(await drain(rig, backlog));
  progress(`Drained ${rates.map(whole).join(', ')} readings a second`);
  return medianOf(rates);
}

/** Valvur and the floor take turns, so that a machine which changes its pace changes both. */
export async function benchDrain(
  rig: Rig,
  fleet: Fleet,
  plan: Plan,
): Promise<{ drain: DrainResults; bytesPerReading: number }> {
  const backlog = backlogOf(fleet.gateways, plan.messages);
  await rig.settle();
  const bytesBefore = await rig.storedBytes();

  const runs: DrainResults['runs'] = [];
  await using floor = await Floor.prepare(rig);
  for (let run = 1; run <= plan.runs; run++) {
    const rates = { floor: await floor.drain(backlog), valvur: await drain(rig, backlog) };
    progress(`Drained ${whole(rates.valvur)} readings a second; the floor, ${whole(rates.floor)}`);
    runs.push(rates);
  }
  const bytesPerReading = ((await rig.storedBytes()) - bytesBefore) / (plan.runs * backlog.readings);

  const firstRounds = backlog.rounds.slice(0, Math.ceil(plan.messages * NODE_RED_SHARE));
  const nodeRedReadingsPerSecond = await benchNodeRed(rig, firstRounds.flat());
  progress(`Node-RED stored ${whole(nodeRedReadingsPerSecond)} readings a second`);

  const readingsPerSecond = medianOf(runs.map((run) => run.valvur));
  const floorReadingsPerSecond = medianOf(runs.map((run) => run.floor));
  return {
    bytesPerReading,
    drain: {
      readingsPerSecond,
      floorReadingsPerSecond,
      nodeRedReadingsPerSecond,
      ratioToFloor: readingsPerSecond / floorReadingsPerSecond,
      ratioToNodeRed: readingsPerSecond / nodeRedReadingsPerSecond,
      runs,
    },
  };
}
