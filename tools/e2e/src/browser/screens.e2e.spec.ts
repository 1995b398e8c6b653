import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { signIn } from '../test/customer.ts';
import { press, select, tick } from './controls.ts';
import { runProduct, textOf } from './visit.ts';

const { stack, newVisit } = runProduct();

/** Stands between a page and the real websocket. A `silent` line passes nothing and closes nothing. */
async function tapLine(page: Page) {
  const line = { state: 'up' as 'up' | 'cut' | 'silent', socket: undefined as WebSocketRoute | undefined };
  await page.routeWebSocket('**/realtime/v1', (socket) => {
    if (line.state === 'cut') return socket.close();
    line.socket = socket;
    return socket.connectToServer().onMessage((message) => {
      if (line.state === 'up') socket.send(message);
    });
  });
  return line;
}

/** Moves the page's clock on a second at a time, so that the real server can answer in between. */
function asTimePasses(page: Page, read: () => Promise<unknown>) {
  return expect.poll(() => page.clock.runFor(1000).then(read), { interval: 20 });
}

it('takes a screen from the editor to the wall, through an alarm and outages, to a new code', async () => {
  const owner = await signIn(stack());
  const { report, rule } = await owner.fridge();
  const panel = await newVisit();
  await panel.openSignedIn('/en/backend/screens');
  await panel.page.getByRole('link', { name: 'Add screen' }).click();
  await press(panel.page, 'Save');
  await expect.poll(panel.main).toMatch(/Fill this in\..*Add at least one sensor\./);
  await panel.page.getByRole('textbox', { name: 'Name' }).fill('Pharmacy <b>');
  await panel.page.getByRole('combobox', { name: 'Add a sensor' }).fill('DS18');
  await panel.page.getByRole('option', { name: 'DS18B20 · Fridge' }).click();
  await expect.poll(panel.main).toMatch(/Preview .*Pharmacy <b> .*5\.0 °C/);
  await press(panel.page, 'Save');
  const link = await panel.page.getByRole('link', { name: 'Open', exact: true }).getAttribute('href');
  expect(await axeViolations(panel.page, 'main')).toEqual([]);

  // Signed out, at the Turkish address, on a device whose clock is years behind.
  const { page, main, faults, documentLoads } = await newVisit({ reducedMotion: 'reduce' });
  const tile = textOf(page.getByRole('listitem'));
  await page.clock.install({ time: '2020-01-01T00:00:00Z' });
  const line = await tapLine(page);
  await page.goto(link!.replace('/en', ''));
  await expect.poll(tile).toBe('DS18B20 5.0 °C Temperature');
  await report(6.5);
  await expect.poll(tile).toBe('DS18B20 6.5 °C Temperature');
  expect(faults).toEqual([]);

  await owner.create('rules', rule);
  await report(9.5);
  await expect
    .poll(main)
    .toMatch(/DS18B20 Too warm Began \d+ sec ago\. Nobody has acknowledged it\. 9\.5 °C/);
  expect(await axeViolations(page)).toEqual([]);
  const [alarm] = await owner.list('alarms');
  await owner.call('POST', `/api/v1/alarms/${alarm.id}/acknowledgement`, {});
  await expect.poll(tile).toContain('Alarm, acknowledged');
  expect(await main()).not.toContain('Too warm');

  line.state = 'cut';
  await line.socket!.close();
  await expect.poll(main).toMatch(/No connection .*9\.5 °C .*Not live/);
  await report(10.5);
  line.state = 'up';
  await asTimePasses(page, tile).toBe('DS18B20 10.5 °C Temperature Alarm, acknowledged');
  expect(await main()).not.toContain('No connection');

  line.state = 'silent';
  await page.clock.runFor(30_000);
  await expect.poll(main).toContain('No connection');
  line.state = 'up';
  await asTimePasses(page, main).not.toContain('No connection');

  await select(panel.page, 'Language', 'Türkçe');
  await tick(panel.page, 'Sound on alarm');
  await press(panel.page, 'Save');
  await expect.poll(tile).toBe('DS18B20 10,5 °C Sıcaklık Alarm, onaylandı');
  expect(documentLoads()).toBe(1);

  await press(panel.page, 'Replace code');
  await press(panel.page, 'Yes, Replace');
  await expect.poll(main, { timeout: 5000 }).toMatch(/^Bu ekran kullanılamıyor/);
  expect(await main()).not.toMatch(/Pharmacy|DS18B20/);

  await press(panel.page, 'Delete');
  await press(panel.page, 'Yes, Delete');
  await expect.poll(panel.main).toContain('No screens yet');
});

it('recovers unattended from files that fail to load, and takes a new release', async () => {
  const owner = await signIn(stack());
  const { sensorId } = await owner.fridge();
  const details = { name: 'Hall', language: 'en', sensorIds: [sensorId] };
  const code = await vi.waitUntil(
    async () => (await owner.call('POST', '/api/v1/screens', details)).body.code,
  );
  const { page, main, documentLoads } = await newVisit();
  await page.clock.install();
  await page.route('**/remotes/screens/**/async/*.js', (route) => route.abort());
  await page.route('**/build.json', (route) => route.fulfill({ status: 502 }));
  await page.goto(`/en/screen/${code}`);
  await expect.poll(main).toContain('This page could not be shown');

  // A reload now would leave the display on an error page that it could not leave.
  for (let probe = 0; probe < 2; probe++) {
    await Promise.all([page.waitForResponse('**/build.json'), page.clock.runFor(10_000)]);
  }
  expect(documentLoads()).toBe(1);
  await page.unrouteAll();
  await page.clock.runFor(10_000);
  await expect.poll(main).toContain('5.0 °C');

  await page.route('**/build.json', (route) => route.fulfill({ json: { buildId: 'newer' } }));
  await page.clock.fastForward(60_000);
  await expect.poll(documentLoads).toBe(3);
});

it('checks a display’s connection and clock', async () => {
  const { page, main } = await newVisit();
  await page.clock.install({ time: Date.now() + 3.5 * 86_400_000 + 1_800_000 });
  const line = await tapLine(page);
  await page.goto('/en/screen/test');
  await expect.poll(main).toMatch(/\(HTTP\) Works .*\(websocket\) Works .*3 days 12 hr ahead/);
  line.state = 'cut';
  await press(page, 'Check again');
  await expect.poll(main).toContain('(websocket) Failed');
});
