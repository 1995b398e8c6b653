import { until } from '@valvur/testing';
import { registerGateways } from '../rig/register-gateways.ts';
import type { Rig } from '../rig/rig.ts';

export const SENSORS_PER_GATEWAY = 5;
const REPORT_EVERY_MS = 60_000;
const STEP_MS = 100;

/** Gateways that each report once a minute, until disposed of. Resolves when every sensor is known. */
export async function startLiveFleet(rig: Rig, count: number): Promise<Disposable> {
  const codes = (await registerGateways(rig, 1, count)).map(({ code }) => code);
  using cleanups = new DisposableStack();

  const startedAt = performance.now();
  let sent = 0;
  const reportWhatIsDue = (): void => {
    const due = ((performance.now() - startedAt) / REPORT_EVERY_MS) * count;
    for (; sent < due; sent++) rig.nats.publish(`tele.${codes[sent % count]}.SENSOR`, reportOf(sent));
  };
  cleanups.adopt(setInterval(reportWhatIsDue, STEP_MS), clearInterval);

  const sensorCount = count * SENSORS_PER_GATEWAY;
  await until(
    'every sensor to be known',
    1_000,
    async () => (await rig.count('alerts.sensors')) === sensorCount,
  );
  return cleanups.move();
}

function reportOf(serial: number): string {
  const probes = Array.from({ length: SENSORS_PER_GATEWAY }, (_, probe) => [
    `DS18B20-${probe + 1}`,
    { Temperature: 3 + ((serial + probe) % 37) / 10 },
  ]);
  return JSON.stringify(Object.fromEntries(probes));
}
