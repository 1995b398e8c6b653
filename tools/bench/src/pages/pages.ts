import { launchBrowser, progress } from '@valvur/testing';
import type { Plan } from '../plan.ts';
import type { Rig } from '../rig/rig.ts';
import { medianOf } from '../rig/statistics.ts';
import { SENSORS_PER_GATEWAY, startLiveFleet } from './live-fleet.ts';

interface Target {
  path: string;
  /** The page counts as shown once all of these are on it. */
  shows: (string | RegExp)[];
}

/** Times the panel's heaviest pages in Chromium, from a reload to their data, while the fleet reports. */
export async function benchPages(rig: Rig, { gateways, runs }: Plan): Promise<void> {
  const { stack } = rig;
  progress(`Registering ${gateways} gateways, and waiting for their first reports`);
  using _fleet = await startLiveFleet(rig, gateways);
  await using browser = await launchBrowser();
  const page = await browser.newPage({ baseURL: stack.info.url, viewport: { width: 1440, height: 900 } });

  await page.goto('/en/backend');
  await page.getByLabel('E-mail').fill(stack.info.accounts.customer.email);
  await page.getByLabel('Password').fill(stack.info.accounts.customer.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.waitForURL('/en/backend');

  const sensorCount = (gateways * SENSORS_PER_GATEWAY).toLocaleString('en');
  const targets: Target[] = [
    { path: '/en/backend', shows: [sensorCount, '°C'] },
    { path: '/en/backend/devices', shows: [/Sample gateway \d+/] },
    { path: '/en/backend/sensors', shows: ['DS18B20', '°C'] },
    { path: `/en/backend/sensors?search=gateway+${gateways}`, shows: [`Sample gateway ${gateways}`, '°C'] },
    { path: '/en/backend/telemetry', shows: ['DS18B20', '°C'] },
  ];
  for (const { path, shows } of targets) {
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
      const startedAt = performance.now();
      await page.goto(path, { waitUntil: 'commit' });
      for (const text of shows)
        await page.getByRole('main').getByText(text).filter({ visible: true }).first().waitFor();
      times.push(Math.round(performance.now() - startedAt));
    }
    console.log(`${path}: median ${medianOf(times)} ms, of ${times.join(', ')}`);
  }
}
