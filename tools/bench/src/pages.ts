import { launchBrowser, startStack } from '@valvur/testing';
import { addSampleFleet, SENSORS_PER_GATEWAY } from './sample-fleet.ts';

const GATEWAYS = 5000;
const RUNS = 5;

/** An address, and what must be on screen for it to count as loaded. */
function pagesOf(siteId: string): [name: string, path: string, shows: string[]][] {
  const sensors = GATEWAYS * SENSORS_PER_GATEWAY;
  const widgets = [
    'section:has(h2:text-is("Latest sensor data")) :text("°C")',
    'section:has(h2:text-is("Telemetry data")) :text("°C")',
    'section:has(h2:text-is("Gateway messages")) :text("readings")',
    'section:has(h2:text-is("Newest devices")) :text("Sample gateway")',
  ];
  const counter = (count: number): string => `a:has-text("Total sensors${count.toLocaleString('en')}")`;
  return [
    ['Dashboard', '', [counter(sensors), ...widgets]],
    ['Dashboard of one site', `?siteId=${siteId}`, [counter(sensors / 10), ...widgets]],
    ['Devices', '/devices', ['tbody :text("Sample gateway")']],
    ['Devices, searched', '/devices?search=4321', ['tbody :text("Sample gateway 4321")']],
    ['Sensors', '/sensors', ['tbody :text("°C")']],
    ['Telemetry', '/telemetry', ['tbody :text("°C")']],
  ];
}

console.error('Starting the stack');
const stack = await startStack();
try {
  console.error(`Adding ${GATEWAYS} gateways with ${SENSORS_PER_GATEWAY} sensors each`);
  const [siteId] = await addSampleFleet(stack, GATEWAYS);
  if (!siteId) throw new Error('The fleet has no sites');

  await using browser = await launchBrowser();
  const page = await browser.newPage({ baseURL: stack.info.url, viewport: { width: 1440, height: 900 } });
  const { email, password } = stack.info.accounts.customer;
  await page.goto('/en/login');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.waitForURL('/en/backend');

  for (const [name, path, shows] of pagesOf(siteId)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const startedAt = performance.now();
      await page.goto(`/en/backend${path}`);
      await Promise.all(shows.map((selector) => page.locator(selector).first().waitFor()));
      times.push(Math.round(performance.now() - startedAt));
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[Math.floor(RUNS / 2)]} ms, from ${times[0]} to ${times.at(-1)}`);
  }
} finally {
  await stack.stop();
}
