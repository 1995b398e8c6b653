import { jetstream } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { ApiClient, Session } from '@valvur/cli/api';
import { routes } from '@valvur/contracts';
import { natsOptionsOf, type TestStack } from '@valvur/testing';
import { until } from './until.ts';

export const SENSORS_PER_GATEWAY = 5;
const SITES = 10;
const AT_ONCE = 8;

/** Gives the stack's company gateways at ten sites, whose sensors have each reported. Returns the sites' ids. */
export async function addSampleFleet(stack: TestStack, gateways: number): Promise<string[]> {
  const { url, accounts, natsUrl } = stack.info;
  const session = new Session(new ApiClient(url, new AbortController().signal), accounts.customer);
  const siteIds: string[] = [];
  for (let number = 1; number <= SITES; number++) {
    const body = { name: `Sample site ${number}`, timeZone: 'UTC' };
    siteIds.push((await session.call(routes.createSite, { body }, body.name)).id);
  }

  const nats = await connect(natsOptionsOf(natsUrl));
  const queue = jetstream(nats, { timeout: 60_000 });
  const numbers = Array.from({ length: gateways }, (_, index) => index + 1).values();
  async function addSome(): Promise<void> {
    for (const number of numbers) {
      const body = { name: `Sample gateway ${number}`, siteId: siteIds[number % SITES] };
      const { code } = await session.call(routes.registerGateway, { body }, body.name);
      await queue.publish(`tele.${code}.SENSOR`, payloadOf(number));
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, addSome));
  } finally {
    await nats.close();
  }

  await until('every sensor to be known', 1000, async () => {
    const { sensors } = await session.call(routes.getFleetSummary, { query: {} }, 'the fleet');
    return sensors.total === gateways * SENSORS_PER_GATEWAY;
  });
  return siteIds;
}

function payloadOf(gateway: number): string {
  const probes = Array.from({ length: SENSORS_PER_GATEWAY }, (_, index) => [
    `DS18B20-${index + 1}`,
    { Temperature: (gateway % 20) + index },
  ]);
  return JSON.stringify(Object.fromEntries(probes));
}
