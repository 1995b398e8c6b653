import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PAGE_SIZE, routes, type Sensor } from '@valvur/contracts';
import { type StackInfo, UserError } from '@valvur/servers';
import { Fleet, SCENARIO_NAMES, type ScenarioName, SCENARIOS } from '@valvur/simulator';
import type { ApiClient } from '../api/client.ts';
import { Session } from '../api/session.ts';
import { type Enrolled, enrol, enrolledIn, specsOf, type WantedGateway } from '../simulate/roster.ts';
import { ensureSubscription } from './demo-billing.ts';
import { sendHistory } from './demo-history.ts';
import { ensureScenario } from './demo-scenario.ts';
import { ensureScreenAndReports } from './demo-views.ts';
import { ensureSupportSamples } from './demo-support.ts';
import { hasDone, once } from './once.ts';

const REPORT_EVERY_MS = 3000;
const SEED = 0;
const SENSOR_TIMEOUT_MS = 60_000;
const SENSOR_POLL_MS = 200;

const ISTANBUL = { timeZone: 'Europe/Istanbul', coordinates: { latitude: 41.01, longitude: 28.98 } };
const TALLINN = { timeZone: 'Europe/Tallinn', coordinates: { latitude: 59.44, longitude: 24.75 } };

const SITES: Record<ScenarioName, typeof ISTANBUL & { name: string }> = {
  'pharmacy-fridge': { name: 'Pharmacy (sample)', ...ISTANBUL },
  'server-room': { name: 'Head office (sample)', ...TALLINN },
  'factory-line': { name: 'Factory (sample)', ...ISTANBUL },
  warehouse: { name: 'Depot (sample)', ...ISTANBUL },
  office: { name: 'Branch office (sample)', ...TALLINN },
  greenhouse: { name: 'Nursery (sample)', ...ISTANBUL },
};

export interface DemoOptions {
  readonly dataDir: string;
  readonly stack: Omit<StackInfo, 'pids'>;
  readonly api: ApiClient;
  readonly customer: Session;
  readonly signal: AbortSignal;
}

/** Feeds the sample company from one simulated gateway per scenario, making whatever an earlier start did not. */
export async function startDemo(options: DemoOptions): Promise<Fleet> {
  const { dataDir, stack, api, customer } = options;
  const rosterFile = join(dataDir, 'demo-gateways.json');
  const gateways = hasDone(dataDir, 'demo')
    ? enrolledIn(rosterFile)
    : await enrol(customer, rosterFile, await gatewaysAtSites(customer));
  const specs = specsOf(gateways, SEED, stack);
  const liveSince = Date.now();
  const fleet = new Fleet(specs, { intervalMs: REPORT_EVERY_MS, connectionsPerSecond: 10 });
  try {
    await once(dataDir, 'demo', async () => {
      await ensureScenario(customer);
      const staff = new Session(api, stack.accounts.staff);
      await ensureSupportSamples(api, customer, staff);
      const sensors: Sensor[] = [];
      for (const gateway of gateways) {
        const own = await sensorsOnceSeen(gateway, options);
        await ensureRules(gateway, own, options);
        sensors.push(...own);
      }
      await ensureScreenAndReports(customer, sensors);
      await ensureSubscription({ ...options, staff }, sensors.length);
      await Promise.all(specs.map((spec) => sendHistory(api, spec, liveSince)));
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

async function ensureRules(
  gateway: Enrolled,
  sensors: readonly Sensor[],
  { customer, stack }: DemoOptions,
): Promise<void> {
  const { limits } = SCENARIOS[gateway.scenario];
  for (const { id: sensorId, key } of sensors) {
    for (const { name, kind, condition, forSeconds } of limits.filter(({ sensorKey }) => sensorKey === key)) {
      const rules = await customer.call(routes.listRules, { query: { sensorId, limit: MAX_PAGE_SIZE } });
      if (rules.items.some((rule) => rule.name === name)) continue;

      const actions = [{ type: 'email', to: stack.accounts.customer.email, language: 'en' } as const];
      const body = { name, sensorId, kind, condition, forSeconds, actions };
      await customer.call(routes.createRule, { body }, `demo-${sensorId}-${kind}-${condition.type}`);
    }
  }
}

/** A sensor exists only once its gateway has reported it. */
async function sensorsOnceSeen(gateway: Enrolled, { customer, signal }: DemoOptions): Promise<Sensor[]> {
  const { title, devices } = SCENARIOS[gateway.scenario];
  const deadline = performance.now() + SENSOR_TIMEOUT_MS;
  while (performance.now() < deadline) {
    const { items } = await customer.call(routes.listSensors, { query: { gatewayId: gateway.id } });
    if (devices.every((device) => items.some(({ key }) => key === device.key))) return items;
    await sleep(SENSOR_POLL_MS, undefined, { signal });
  }
  throw new UserError(
    `The sensors of the demo's "${title}" did not appear. See the logs of devices and telemetry.`,
  );
}
