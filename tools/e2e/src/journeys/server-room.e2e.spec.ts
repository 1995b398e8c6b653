import { startReceiver } from '@valvur/testing';
import { expect, it, vi } from 'vitest';
import { press, select, tick } from '../browser/controls.ts';
import { joinProduct, textOf } from '../browser/visit.ts';
import { axeViolations } from '../test/axe.ts';
import { signIn } from '../test/customer.ts';
import { newOwner } from '../test/people.ts';
import { arrive } from './test/person.ts';
import {
  closeDoor,
  endMaintenance,
  fetchReadingsWithKey,
  hangOnWall,
  loseCooling,
  openDoorAndSpill,
  openDoorAtNight,
  planMaintenance,
  ticketsAt,
} from './test/server-room-incidents.ts';
import {
  addSiteAtNoon,
  connectRoom,
  makeWallScreen,
  sendLeaksToWebhook,
  signInToPanel,
  startFanWhenHeatRises,
  watchDoorAtNight,
} from './test/server-room-setup.ts';
import { asTimePasses, tapLine } from './test/wall-line.ts';

const product = joinProduct();

it('guards a server room against water, heat and a door at night, and shows it on a wall', async () => {
  const stack = product.stack();
  const staff = await signIn(stack, stack.info.accounts.staff);
  const account = await newOwner(stack, staff, 'admin@hosting.example', 'Sample Hosting');
  await using ticketSystem = await startReceiver();
  const admin = await arrive(product, 'desktop');
  const wall = await arrive(product, 'desktop');

  await signInToPanel(admin, account);
  await addSiteAtNoon(admin);
  const room = await connectRoom(admin);
  const secret = await sendLeaksToWebhook(admin, ticketSystem.url);
  await startFanWhenHeatRises(admin);
  await watchDoorAtNight(admin);
  await hangOnWall(wall, await makeWallScreen(admin));
  const scene = { admin, wall, room, tickets: ticketsAt(ticketSystem, secret) };

  await openDoorAndSpill(scene, 'server-room-10-by-day');
  await closeDoor(scene);
  await loseCooling(scene);

  await openDoorAtNight(scene);
  await closeDoor(scene);

  await planMaintenance(scene);
  await openDoorAndSpill(scene, 'server-room-14-in-maintenance');
  await endMaintenance(scene);

  const temperatures = await fetchReadingsWithKey(admin, stack);
  expect(temperatures).toMatchObject([{ value: 21 }, { value: 23 }, { value: 26.5 }]);
}, 300_000);

it('takes a screen from the editor to the wall, through an alarm and outages, to a new code', async () => {
  const owner = await signIn(product.stack());
  const { report, rule } = await owner.fridge();
  const panel = await product.newVisit();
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
  const { page, main, faults, documentLoads } = await product.newVisit({ reducedMotion: 'reduce' });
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
  const owner = await signIn(product.stack());
  const { sensorId } = await owner.fridge();
  const details = { name: 'Hall', language: 'en', sensorIds: [sensorId] };
  const code = await vi.waitUntil(
    async () => (await owner.call('POST', '/api/v1/screens', details)).body.code,
  );
  const { page, main, documentLoads } = await product.newVisit();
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
  const { page, main } = await product.newVisit();
  await page.clock.install({ time: Date.now() + 3.5 * 86_400_000 + 1_800_000 });
  const line = await tapLine(page);
  await page.goto('/en/screen/test');
  await expect.poll(main).toMatch(/\(HTTP\) Works .*\(websocket\) Works .*3 days 12 hr ahead/);
  line.state = 'cut';
  await press(page, 'Check again');
  await expect.poll(main).toContain('(websocket) Failed');
});
