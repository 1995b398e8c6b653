import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PAGE_SIZE, routes } from '@valvur/contracts';
import { type StackInfo, UserError } from '@valvur/servers';
import { Fleet, type Limit, SCENARIO_NAMES, SCENARIOS } from '@valvur/simulator';
import type { Session } from '../api/session.ts';
import { type Enrolled, enrol, enrolledIn, specsOf, type WantedGateway } from '../simulate/roster.ts';
import { mqttHostOf } from './addresses.ts';
import { hasDone, once } from './once.ts';

const REPORT_EVERY_MS = 3000;
const SEED = 0;
const SENSOR_TIMEOUT_MS = 60_000;
const SENSOR_POLL_MS = 200;

const SITES = {
  'pharmacy-fridge': { name: 'Pharmacy (sample)', timeZone: 'Europe/Istanbul' },
  'server-room': { name: 'Head office (sample)', timeZone: 'Europe/Tallinn' },
  'factory-line': { name: 'Factory (sample)', timeZone: 'Europe/Istanbul' },
};

export interface DemoOptions {
  readonly dataDir: string;
  readonly stack: Omit<StackInfo, 'pids'>;
  readonly customer: Session;
  readonly signal: AbortSignal;
}

/** Feeds the sample company from one simulated gateway per scenario, making whatever an earlier start did not. */
export async function startDemo(options: DemoOptions): Promise<Fleet> {
  const { dataDir, stack, customer } = options;
  const rosterFile = join(dataDir, 'demo-gateways.json');
  const gateways = hasDone(dataDir, 'demo')
    ? enrolledIn(rosterFile)
    : await enrol(customer, rosterFile, await gatewaysAtSites(customer));
  const broker = { host: mqttHostOf(stack), port: stack.mqttPort };
  const fleet = new Fleet(specsOf(gateways, SEED, broker), {
    intervalMs: REPORT_EVERY_MS,
    connectionsPerSecond: 10,
  });
  try {
    await once(dataDir, 'demo', async () => {
      for (const gateway of gateways) await ensureRules(gateway, options);
    });
  } catch (error) {
    await fleet.stop();
    throw error;
  }
  return fleet;
}

async function gatewaysAtSites(customer: Session): Promise<WantedGateway[]> {
  const wanted: WantedGateway[] = [];
  for (const scenario of SCENARIO_NAMES) {
    const site = await customer.call(routes.createSite, { body: SITES[scenario] }, `demo-site-${scenario}`);
    wanted.push({ name: SCENARIOS[scenario].title, scenario, siteId: site.id });
  }
  return wanted;
}

async function ensureRules(gateway: Enrolled, options: DemoOptions): Promise<void> {
  const { customer, stack } = options;
  for (const limit of SCENARIOS[gateway.scenario].limits) {
    const { name, kind, condition, forSeconds } = limit;
    const sensorId = await sensorOnceSeen(gateway, limit, options);
    const rules = await customer.call(routes.listRules, { query: { sensorId, limit: MAX_PAGE_SIZE } });
    if (rules.items.some((rule) => rule.name === name)) continue;

    const actions = [{ type: 'email', to: stack.accounts.customer.email, language: 'en' } as const];
    const body = { name, sensorId, kind, condition, forSeconds, actions };
    await customer.call(routes.createRule, { body }, `demo-${sensorId}-${kind}-${condition.type}`);
  }
}

/** A sensor exists only once its gateway has reported it. */
async function sensorOnceSeen(
  gateway: Enrolled,
  limit: Limit,
  { customer, signal }: DemoOptions,
): Promise<string> {
  const deadline = performance.now() + SENSOR_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const { items } = await customer.call(routes.listSensors, { query: { gatewayId: gateway.id } });
    const sensor = items.find(({ key, kinds }) => key === limit.sensorKey && kinds.includes(limit.kind));
    if (sensor) return sensor.id;
    await sleep(SENSOR_POLL_MS, undefined, { signal });
  }
  throw new UserError(
    `The demo's sensor ${limit.sensorKey} did not appear. See the logs of devices and telemetry.`,
  );
}
