import { cpus, totalmem } from 'node:os';
import { progress } from '@valvur/testing';
import { benchBackTest } from './api/back-test.ts';
import { History } from './api/history.ts';
import { type ApiLoad, loadApi } from './api/load.ts';
import { timeQueries } from './api/query-costs.ts';
import { benchDrain, type DrainResults, drainRepeatedly } from './drain/drain-scenario.ts';
import { benchReplicas, type ReplicaResults } from './drain/replicas.ts';
import type { Plan, Scenario } from './plan.ts';
import { Fleet } from './rig/fleet.ts';
import { MemoryWatch } from './rig/memory-watch.ts';
import type { Rig } from './rig/rig.ts';
import { type Costs, type Scaling, scalingBetween } from './scaling.ts';
import { benchSustained, type SustainedResults } from './sustained/sustained-scenario.ts';

const SCALE = 10;
const YEAR_DAYS = 365;

interface Storage {
  /** Of the whole table: the history, and what the drains added. */
  bytesPerReading?: number;
  /** Of the drains alone. A series with few readings in its chunk leaves the index's pages half full. */
  freshBytesPerReading?: number;
  compressedBytesPerReading?: number;
}

export interface Results {
  plan: Plan;
  machine: { cores: number; processor: string | undefined; memoryGb: number; node: string };
  drain?: DrainResults;
  sustained?: SustainedResults['sustained'];
  storm?: SustainedResults['storm'];
  api?: ApiLoad;
  backtest?: { ms: number };
  memory?: { idleMb: number; peakMb: number };
  scaling?: Scaling;
  storage?: Storage;
  replicas?: ReplicaResults[];
}

/** One stack grows from a tenth of the plan to the whole of it, and is measured at both sizes. */
export async function runScenarios(rig: Rig, plan: Plan, only: Scenario[]): Promise<Results> {
  const [withDrain, withApi] = [only.includes('drain'), only.includes('api')];
  const results: Results = { plan, machine: describeMachine() };
  await using memory = await MemoryWatch.start(rig.stack);
  await using fleet = await Fleet.create(rig);
  const history = new History(rig, fleet, plan.historySeries);
  const [small, large]: [Costs, Costs] = [{}, {}];

  progress('A tenth of the gateways, rules and history');
  await fleet.growTo(Math.round(plan.gateways / SCALE));
  if (withDrain) {
    const rate = await drainRepeatedly(rig, fleet, { ...plan, messages: plan.messages * SCALE });
    small['reading'] = 1000 / rate;
  }
  if (withApi) {
    await history.reachBack(YEAR_DAYS / SCALE);
    Object.assign(small, await timeQueries(rig, fleet, history));
  }

  progress('All of them');
  await fleet.growTo(plan.gateways);
  if (withApi) await history.reachBack(YEAR_DAYS);
  if (withDrain) {
    const { drain, bytesPerReading } = await benchDrain(rig, fleet, plan);
    Object.assign(results, { drain, storage: { freshBytesPerReading: bytesPerReading } });
    large['reading'] = 1000 / drain.readingsPerSecond;
  }
  if (withApi) {
    Object.assign(large, await timeQueries(rig, fleet, history));
    results.api = await loadApi(rig, fleet, history, plan.apiSeconds);
    results.backtest = await benchBackTest(rig, fleet, history);
    results.storage = {
      bytesPerReading: (await rig.storedBytes()) / (await rig.count('telemetry.readings')),
      ...results.storage,
      compressedBytesPerReading: await history.compress(),
    };
  }
  if (withDrain || withApi) results.scaling = scalingBetween(small, large);

  if (only.includes('sustained')) Object.assign(results, await benchSustained(rig, fleet, plan));
  if (only.includes('replicas')) results.replicas = await benchReplicas(rig, fleet);
  return { ...results, memory: memory.figures };
}

function describeMachine(): Results['machine'] {
  return {
    cores: cpus().length,
    processor: cpus()[0]?.model,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
}
