import { connect } from '@nats-io/transport-node';
import { natsOptionsOf, type TestStack } from '@valvur/testing';
import postgres from 'postgres';
import { registerGateways } from './register-gateways.ts';
import { until } from './until.ts';

export const SENSORS_PER_GATEWAY = 5;
const REPORT_EVERY_MS = 60_000;
const STEP_MS = 100;

/** Gateways that each report once a minute, until disposed of. Resolves when every sensor is known. */
export async function startLiveFleet(stack: TestStack, count: number): Promise<AsyncDisposable> {
  const codes = await registerGateways(stack, count);
  await using cleanups = new AsyncDisposableStack();
  const nats = cleanups.adopt(await connect(natsOptionsOf(stack.info.natsUrl)), (it) => it.close());
  const sql = cleanups.adopt(postgres(stack.info.databaseUrl, { max: 1 }), (it) => it.end());

  const startedAt = performance.now();
  let sent = 0;
  const reportWhatIsDue = (): void => {
    const due = ((performance.now() - startedAt) / REPORT_EVERY_MS) * count;
    for (; sent < due; sent++) nats.publish(`tele.${codes[sent % count]}.SENSOR`, reportOf(sent));
  };
  cleanups.adopt(setInterval(reportWhatIsDue, STEP_MS), clearInterval);

  await until('every sensor to be known', 1_000, async () => {
    const [known] = await sql<{ count: number }[]>`select count(*)::int from alerts.sensors`;
    return known?.count === count * SENSORS_PER_GATEWAY;
  });
  return cleanups.move();
}

function reportOf(serial: number): string {
  const probes = Array.from({ length: SENSORS_PER_GATEWAY }, (_, probe) => [
    `DS18B20-${probe + 1}`,
    { Temperature: 3 + ((serial + probe) % 37) / 10 },
  ]);
  return JSON.stringify(Object.fromEntries(probes));
}
