import { readFile } from 'node:fs/promises';
import { MAX_IMPORT_BYTES } from '@valvur/contracts';
import { connectAsync, type IClientOptions } from 'mqtt';
import type { Page } from 'playwright-core';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { connect, type Customer, signIn as signInToApi } from '../test/customer.ts';
import { menuEntry, joinProduct, textOf } from './visit.ts';

const DEVICES = '/en/backend/devices';

const product = joinProduct();
let owner: Customer;

beforeAll(async () => {
  owner = await signInToApi(product.stack());
});

async function open(path: string, prepare?: (page: Page) => Promise<void>) {
  const visit = await product.newVisit();
  const { page, faults } = visit;
  await prepare?.(page);
  await visit.openSignedIn(path);

  /** The browser logs each refusal by the API, and a test that provokes some names their status. */
  async function expectSoundPage(refusal?: number) {
    expect(faults.filter((fault) => !fault.includes(`status of ${refusal}`))).toEqual([]);
    expect(await axeViolations(page, 'main, [role$=dialog]')).toEqual([]);
  }
  return { ...visit, expectSoundPage };
}

function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

async function select(page: Page, label: string, option: string) {
  await page.getByRole('button', { name: new RegExp(`${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function search(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).fill(option.slice(0, 4));
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function act(page: Page, action: string) {
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: action }).click();
}

async function downloadOf(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

/** What a person would type into a device: nothing but what the page shows. */
async function shownCredentials(page: Page) {
  const shown = (name: string) => page.getByRole('figure', { name, exact: true }).locator('code').innerText();
  return {
    host: await shown('MQTT host'),
    port: Number(await shown('Port')),
    clientId: await shown('Client ID'),
    username: await shown('User name'),
    password: await shown('Password'),
  };
}

async function connectWith(options: IClientOptions) {
  const client = await connectAsync({ ...options, reconnectPeriod: 0 }, undefined, false);
  onTestFinished(() => client.endAsync(true));
  return client;
}

it('explains each refusal while a new gateway is set up, and then shows its sensors', async () => {
  const { page, main, expectSoundPage } = await open(`${DEVICES}/new`, ({ clock }) => clock.install());
  await press(page, 'Add and continue');
  await expect.poll(main).toContain('Enter a name');
  await page.getByRole('textbox', { name: 'Name' }).fill('Warehouse');
  await select(page, 'Type', 'Zigbee2MQTT');
  await expectSoundPage();
  await press(page, 'Add and continue');

  const credentials = await shownCredentials(page);
  const base = `zigbee2mqtt/${credentials.username}`;
  expect(await main()).toContain(`base_topic: ${base}`);
  await expect.poll(main).toMatch(/cannot reach 127\.0\.0\.1.*npm start -- --host 0\.0\.0\.0/);
  await expectSoundPage();
  await press(page, 'Watch it connect');

  await expect(connectWith({ ...credentials, protocolVersion: 5 })).rejects.toThrow(/connect/i);
  await page.clock.fastForward(15_000);
  await expect.poll(main).toMatch(/Waiting for it to connect.*Nothing has been heard.*MQTT 5/);
  await expect(connectWith({ ...credentials, password: 'mistyped' })).rejects.toThrow('Not authorized');
  await expect.poll(main).toContain('Wrong password.');
  await expect(connectWith({ ...credentials, clientId: 'DVES_0A1B2C' })).rejects.toThrow('Not authorized');
  await expect.poll(main).toContain('Wrong client ID.');

  (await connectWith(credentials)).publish(`${base}/Cold room`, '{"temperature":4.5}');
  await expect.poll(main).toMatch(/It has connected.*A space in a topic\./);
  await (await connectWith(credentials)).publishAsync(`${base}/cold_room`, '{"temperature":4.5}', { qos: 1 });
  await expect.poll(main).toMatch(/Its sensors are reporting.*cold_room .*4\.5 °C/);
  await expectSoundPage();
});

it("shows a gateway's facts and faults, and takes it through a new password to its deletion", async () => {
  const gateway = await owner.register('Boiler room');
  const client = await connect(gateway);
  const tell = (topic: string, payload: string) =>
    client.publishAsync(`tele/${gateway.code}/${topic}`, payload, { qos: 1 });
  await tell('INFO2', '{"Info2":{"WebServerMode":"Admin","Hostname":"boiler-1","IPAddress":"192.0.2.7"}}');
  await tell('STATE', '{"Uptime":"2T03:04:05","UptimeSec":183845}');
  await tell('SENSOR', '{"AM2301":{"Temperature":21.5,"Humidity":140}}');

  const { page, main, expectSoundPage } = await open(`${DEVICES}/${gateway.id}`);
  await expect.poll(main).toMatch(/Data transmission Sending .*Uptime 2 days 3 hr 4 min \d+ sec/);
  await expect.poll(main).toMatch(/Hostname boiler-1 .*IP address 192\.0\.2\.7 .*Web server mode Admin/);
  await expect.poll(main).toMatch(/physically impossible\. out_of_range Check the sensor’s wiring.* 1 /);
  await page.getByRole('radio', { name: 'With faults' }).click();
  const log = textOf(page.getByRole('table', { name: 'Message log' }).locator('tbody tr'));
  await expect.poll(log).toMatch(/^tele\/\w+\/SENSOR 1 reading Partly rejected AM2301 · Humidity: [^/]*$/);
  await expectSoundPage();

  await press(page, 'Edit');
  await select(page, 'Connection type', 'POE');
  await page.getByRole('textbox', { name: 'Expected interval' }).fill('90');
  await expectSoundPage();
  await press(page, 'Save');
  await expect.poll(main).toContain('Connection type POE Expected interval 1 min 30 sec');

  // What it sent with the old password must not pass for its first message.
  await act(page, 'New password');
  await press(page, 'Yes, Change It');
  const credentials = await shownCredentials(page);
  await expect.poll(() => client.connected).toBe(false);
  await press(page, 'Watch it connect');
  await expect(connect(gateway)).rejects.toThrow('Not authorized');
  await expect.poll(main).toMatch(/Waiting for it to connect.*Wrong password\./);
  await connectWith(credentials);
  await expect
    .poll(main)
    .toMatch(/It has connected Waiting for its first message Waiting for its sensors Back/);
  await press(page, 'Go to the gateway');

  await act(page, 'Retire');
  await press(page, 'Yes, Retire');
  await expect.poll(main).toMatch(/This gateway is retired.*AM2301/);
  await menuEntry(page, 'Devices').click();
  await select(page, 'Status', 'Retired');
  await expect.poll(textOf(page.locator('tbody tr'))).toMatch(/^Boiler room Retired Tasmota/);
  await page.getByRole('link', { name: 'Boiler room' }).click();

  await act(page, 'Delete');
  await expect
    .poll(textOf(page.getByRole('alertdialog')))
    .toMatch(/permanent.*1 sensor and.*No, Don't Delete/);
  await press(page, 'Yes, Delete');
  await page.waitForURL(DEVICES);
  expect(await owner.call('GET', `/api/v1/gateways/${gateway.id}`)).toMatchObject({ status: 404 });
  await expectSoundPage(404);
});

it('cuts off a gateway that is made inactive, and hands its history to a new unit', async () => {
  const gateway = await owner.register('Cellar');
  const client = await connect(gateway);
  const report = (by: typeof client, Temperature: number) =>
    by.publishAsync(`tele/${gateway.code}/SENSOR`, JSON.stringify({ SHT3X: { Temperature } }), { qos: 1 });
  await report(client, 11);
  const { page, main, expectSoundPage } = await open(`${DEVICES}/${gateway.id}`);
  await expect.poll(main).toMatch(/Cellar Online .*11\.0 °C/);

  async function toggleActive() {
    await press(page, 'Edit');
    await page.getByRole('dialog').getByText('Active', { exact: true }).click();
    await press(page, 'Save');
  }
  await toggleActive();
  await expect.poll(main).toMatch(/Cellar Inactive .*This gateway is inactive/);
  await expect.poll(() => client.connected).toBe(false);
  await toggleActive();
  await expect.poll(main).toContain('Cellar Offline');

  await act(page, 'Replace the unit');
  await press(page, 'Yes, Replace');
  const credentials = await shownCredentials(page);
  await press(page, 'Watch it connect');
  await report(await connectWith(credentials), 12);
  await expect.poll(main).toMatch(/Its sensors are reporting.*SHT3X .*12\.0 °C/);
  expect(await owner.list(`sensors?gatewayId=${gateway.id}`)).toHaveLength(1);
  expect(await owner.list(`readings?gatewayId=${gateway.id}`)).toHaveLength(2);
  await expectSoundPage();
});

it('checks a spreadsheet, imports it, and gives the credentials', async () => {
  const { page, main, expectSoundPage } = await open(`${DEVICES}/import`);
  const choose = (buffer: Buffer) =>
    page.getByLabel('Choose a file').setInputFiles({ name: 'fleet.csv', mimeType: 'text/csv', buffer });
  expect(String(await downloadOf(page, 'Download the template'))).toMatch(/name/i);

  // The browser would log a refusal by the server, so this one is its own.
  await choose(Buffer.alloc(MAX_IMPORT_BYTES + 1));
  await expect.poll(main).toContain('fleet.csv: The file is larger than 10 MiB.');
  await choose(Buffer.from('Name;Type\nSilo 1;SenML\nSilo 2;Toaster\n'));
  await expect.poll(main).toMatch(/1 row has errors.*Row 3 Type .*Preview .*Silo 1/);
  await expectSoundPage();

  await choose(Buffer.from('Name;Type\nSilo 1;SenML\nSilo 2;Tasmota\n'));
  await expect.poll(main).toContain('2 gateways are ready to add');
  expect(await owner.list('gateways?search=Silo')).toEqual([]);
  const saved = await downloadOf(page, 'Add 2 gateways');
  await expect.poll(main).toMatch(/2 gateways are added.*given only this once/);
  expect(saved.length).toBeGreaterThan(0);
  expect(await downloadOf(page, 'Download the credentials')).toEqual(saved);

  await page.goto(`${DEVICES}?presence=waiting&type=senml`);
  await expect.poll(textOf(page.locator('tbody tr td:first-child'))).toBe('Silo 1');
  await page.getByRole('radio', { name: 'Needs attention' }).click();
  await expect.poll(() => page.locator('tbody tr').count()).toBe(0);
  expect(new URL(page.url()).search).toBe('?presence=waiting&type=senml&needsAttention=true');
  await expectSoundPage();

  await page.getByRole('link', { name: 'Install guide' }).click();
  await expect.poll(main).toContain(`Port ${(await owner.register('Any')).mqtt.port} `);
  expect(await menuEntry(page, 'Devices').getAttribute('aria-current')).toBe('page');
  await expectSoundPage();
});

it('shows a relay as switched only once the device says so', async () => {
  const gateway = await owner.register('Greenhouse');
  const client = await connect(gateway);
  const received: string[] = [];
  client.on('message', (topic, payload) => received.push(`${topic.split('/').at(-1)} ${payload.toString()}`));
  await client.subscribeAsync(`cmnd/${gateway.code}/#`);
  const report = (POWER: string) =>
    client.publishAsync(`stat/${gateway.code}/RESULT`, JSON.stringify({ POWER }), { qos: 1 });
  await report('OFF');
  const relays = () => owner.list(`sensors?gatewayId=${gateway.id}`);
  await expect.poll(relays).toHaveLength(1);
  const [relay] = await relays();

  const { page, main, expectSoundPage } = await open('/en/command');
  const history = textOf(page.getByRole('table', { name: 'Recent commands' }));
  await search(page, 'Gateway', 'Greenhouse');
  await select(page, 'Command', 'Turn a relay or plug on');
  await search(page, 'Relay or plug', relay.name);
  await press(page, 'Send');
  await expect.poll(() => received).toContain('Power1 ON');
  await expect.poll(history).toContain(`Turn on: ${relay.name} Pending`);
  await report('ON');
  await expect.poll(main).toContain(`The device confirmed “Turn on: ${relay.name}”.`);

  await select(page, 'Command', 'Restart');
  await press(page, 'Send');
  await page.getByRole('alertdialog').waitFor();
  await expectSoundPage();
  expect(received).not.toContain('Restart 1');
  await press(page, 'Yes, Restart');
  await expect.poll(() => received).toContain('Restart 1');

  await page.goto(`/en/backend/sensors/${relay.id}`);
  await press(page, `Turn off: ${relay.name}`);
  await expect.poll(() => received).toContain('Power1 OFF');
  await expect.poll(main).toContain('Turn off Pending');
  await report('OFF');
  await expect.poll(main).toContain('Turn on Confirmed');
});

it('sends a test reading, and shows it and its alarm as tests', async () => {
  const { gateway, rule, history } = await owner.fridge();
  await owner.create('rules', rule);
  const { page, expectSoundPage } = await open('/en/sender');
  const result = textOf(page.getByRole('region', { name: 'Result' }));

  await search(page, 'Sensor', 'DS18B20 · Fridge');
  await page.getByRole('textbox', { name: 'Value' }).fill('9,5');
  await press(page, 'Send');
  await expect
    .poll(result)
    .toMatch(/has arrived .*9\.5 °C Test .*“Too warm” raised a test alarm .*above 8 °C Test/);
  await expectSoundPage();

  await page.getByRole('textbox', { name: 'Value' }).fill('6');
  await press(page, 'Send');
  await expect.poll(result).toMatch(/has arrived .* 6 °C Test .*No test alarm/);
  expect(await history()).toEqual([5]);

  await page.goto(`${DEVICES}/${gateway.id}`);
  await expect.poll(textOf(page.getByRole('table', { name: 'Message log' }))).toContain('Test reading');
});
