import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { connect, type Customer, signIn } from '../test/customer.ts';
import { runProduct, textOf } from './visit.ts';

const seconds = (instant: string) => Date.parse(instant) / 1000;

/** Stands in for Open-Meteo. */
const provider = createServer((_request, response) => {
  const current = {
    time: seconds('2026-03-01T12:00Z'),
    temperature_2m: -3.5,
    relative_humidity_2m: 81,
    cloud_cover: 75,
    pressure_msl: 1013.2,
    wind_speed_10m: 14.2,
    wind_direction_10m: 220,
    weather_code: 73,
    is_day: 1,
  };
  const daily = { sunrise: [seconds('2026-03-01T04:38Z')], sunset: [seconds('2026-03-01T15:55Z')] };
  response.end(JSON.stringify({ current, daily }));
});

const product = runProduct(async () => {
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  return { env: { WEATHER_URL: `http://127.0.0.1:${(provider.address() as AddressInfo).port}` } };
});
let owner: Customer;

beforeAll(async () => {
  owner = await signIn(product.stack());
});
afterAll(() => provider.close());

async function openDashboard() {
  const visit = await product.newVisit({ timezoneId: 'UTC' });
  const { page } = visit;
  await page.clock.install();
  await visit.openSignedIn('/en/backend');
  const widget = (name: string) => page.getByRole('region', { name, exact: true });

  /** For `expect.poll`, where the page itself polls: each look comes after its next fetch is due. */
  const afterPolling = (read: () => Promise<string>) => async () => {
    await Promise.all([page.waitForResponse(/fleet\/summary/), page.clock.fastForward(10_000)]);
    return read();
  };
  const counters = textOf(page.getByRole('list', { name: 'Counters' }));
  return { ...visit, widget, counters, afterPolling };
}

// These run in order: the first sees the company empty, and leaves it the fleet that the second counts.
it('leads a new company to its first alarm, filling every widget without a reload', async () => {
  const { page, main, widget, counters, afterPolling, faults, documentLoads } = await openDashboard();
  const nextStep = textOf(widget('Get started').locator('[aria-current]'));
  await expect.poll(main).toMatch(/^Dashboard Welcome.*Total devices 0 .*Get started/);
  await expect.poll(nextStep).toContain('Add your first gateway');
  await expect.poll(textOf(widget('Weather'))).toContain('Add a site with its coordinates');
  expect(await axeViolations(page, 'main')).toEqual([]);

  await owner.register('Spare');
  await expect.poll(nextStep).toContain('See its first reading');
  const coordinates = { latitude: 41, longitude: 29 };
  const site = await owner.create('sites', { name: 'Clinic', timeZone: 'Europe/Istanbul', coordinates });
  const { rule, report, client } = await owner.fridge(site.id);
  await expect.poll(nextStep).toContain('Set a limit');
  await owner.create('rules', rule);
  await widget('Get started').waitFor({ state: 'detached' });
  await expect.poll(main).toContain('No alarm is firing, and nothing needs attention.');

  await report(9.5);
  await expect.poll(textOf(widget('1 alarm is firing'))).toMatch(/Too warm Fridge .*above 8 °C 9\.5 °C/);
  await expect.poll(textOf(widget('Latest sensor data'))).toMatch(/DS18B20 .*9\.5 °C/);
  await expect.poll(textOf(widget('Notification rules'))).toMatch(/Too warm .*1 open alarm/);
  await expect.poll(textOf(widget('Notifications'))).toMatch(/@clinic\.example .*Handed to the provider/);
  await expect
    .poll(afterPolling(textOf(widget('Telemetry data'))))
    .toMatch(/DS18B20 · Temperature Fridge 9\.5 °C .* 5\.0 °C/);
  await expect
    .poll(afterPolling(textOf(widget('Gateway messages'))))
    .toMatch(/Fridge tele\/\w+\/SENSOR 1 reading/);
  await expect
    .poll(textOf(widget('Weather')))
    .toMatch(
      /Clinic -3\.5 °C Snow Clouds 75% Humidity 81% Pressure 1,013 hPa Wind 14 km\/h SW Sunrise 7:38 AM Sunset 6:55 PM .*Open-Meteo/,
    );

  await client.endAsync();
  await expect.poll(textOf(widget('1 device needs attention'))).toMatch(/Fridge Clinic Offline/);
  await expect
    .poll(afterPolling(counters))
    .toMatch(
      /^Total devices 2 1 not connected yet Online devices 0 Offline devices 1 Total automations 6 1 firing Total sensors 1 Last updated \w/,
    );
  expect(await axeViolations(page, 'main')).toEqual([]);

  await page.getByRole('button', { name: 'Help' }).click();
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('A device is offline');
  expect(documentLoads()).toBe(1);
  expect(faults).toEqual([]);
});

it('narrows everything to a site, and keeps it on the way to a list', async () => {
  const site = await owner.create('sites', { name: 'Depot', timeZone: 'UTC' });
  const gateway = await owner.register('Freezer', site.id);
  const client = await connect(gateway);
  const door = { Device: '0x1A2B', Name: 'door', Contact: 1, BatteryPercentage: 9 };
  const payload = JSON.stringify({ ZbReceived: { '0x1A2B': door } });
  await client.publishAsync(`tele/${gateway.code}/SENSOR`, payload, { qos: 1 });
  await expect.poll(() => owner.list('sensors?state=low_battery')).toHaveLength(1);

  const { page, main, widget, counters, faults } = await openDashboard();
  await expect.poll(counters).toContain('Total devices 3');
  await page.getByRole('combobox', { name: 'Site' }).fill('Dep');
  await page.getByRole('option', { name: 'Depot' }).click();

  await expect
    .poll(counters)
    .toMatch(/^Total devices 1 Online devices 1 Offline devices 0 Total automations 5 Total sensors 1 /);
  await expect.poll(textOf(widget('1 sensor needs attention'))).toContain('door Freezer Low battery');
  await expect.poll(textOf(widget('Weather'))).toContain('Depot This site has no coordinates');
  await expect
    .poll(main)
    .toMatch(
      /Gateway messages Freezer .*Telemetry data See all door .*The whole company · Gateway offline.*Nothing has been sent/,
    );
  expect(await main()).not.toMatch(/Fridge|Too warm/);

  await page.getByRole('link', { name: 'Total devices' }).click();
  await expect.poll(textOf(page.locator('tbody tr td:first-child'))).toBe('Freezer Depot');
  expect(faults).toEqual([]);
});

it('shows alarms while the fleet cannot be read, and recovers on a retry', async () => {
  const { page, main, widget, counters } = await openDashboard();
  await page.route(/fleet\/summary/, (route) => route.abort());
  await page.reload();
  await expect.poll(main).toContain('This could not be loaded');
  await expect.poll(textOf(widget('1 alarm is firing'))).toContain('Too warm');
  await expect.poll(textOf(widget('Notification rules'))).toContain('Too warm');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(counters).toContain('Total devices 3');
});
