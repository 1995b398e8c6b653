import { readFile } from 'node:fs/promises';
import { joinSharedStack, launchBrowser, type Stack, uniqueEmail } from '@valvur/testing';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { inboxOf } from '../test/customer.ts';
import { search, select, shown } from './controls.ts';
import { connectAsShown, nameGateway } from './gateway-wizard.ts';
import { menuEntry, signIn, startVisit, textOf } from './visit.ts';

const RECIPIENT = uniqueEmail('on-call');

let stack: Stack;
let browser: Browser;

beforeAll(async () => {
  stack = await joinSharedStack();
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
});

it("turns a gateway's reading into a live value, a chart, an alarm, and one e-mail at each end", async () => {
  const { page, faults, documentLoads } = await startVisit(browser, { baseURL: stack.info.url });
  const main = page.getByRole('main');
  const tile = (name: string) => main.getByRole('link', { name: new RegExp(`^${name}`) }).first();
  const chart = main.getByRole('img', { name: 'Temperature chart' });

  await page.goto('/en/login');
  await signIn(page, stack.info.accounts.customer);
  await expect.poll(textOf(main)).toContain('Add your first gateway');

  const publish = await registerAndConnect(page, 'Archive <b>room</b>');
  await expect.poll(textOf(main)).toMatch(/Archive <b>room<\/b> Online.*Waiting for the first reading/);

  // Sensors appear by themselves, and a message that cannot be used is explained and blocks nothing.
  await publish('not json');
  await publish(await payloadOf('am2301-plain'));
  await publish(await payloadOf('zb-climate'));
  await expect.poll(textOf(tile('AM2301'))).toMatch(/21\.5 °C Temperature .*Humidity 48% Dew point 10\.0 °C/);
  await expect.poll(textOf(tile('archive'))).toMatch(/19\.6 °C Temperature .*Humidity 55% Battery 84%/);
  await expect
    .poll(textOf(main.getByRole('row', { name: 'not_json' })))
    .toMatch(/not valid JSON\. not_json Open the message.* 1 /);

  await tile('AM2301').click();
  await chart.waitFor();
  await publish(temperature(22.5));
  await expect.poll(textOf(main.getByRole('tab', { selected: true }))).toBe('Temperature 22.5 °C');
  await expect
    .poll(() => chart.getAttribute('aria-label'))
    .toContain('2 readings, lowest 21.5 °C, highest 22.5 °C');
  await chart.locator('canvas').first().waitFor();

  await page.getByRole('link', { name: 'Add rule' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Too warm');
  await page.getByRole('textbox', { name: 'Limit' }).fill('25,5');
  await page.getByRole('textbox', { name: 'Send an e-mail to' }).fill(RECIPIENT);
  await page.getByRole('button', { name: 'Save rule' }).click();
  await page.getByText('The rule “Too warm” is saved.').waitFor();
  await expect.poll(() => chart.getAttribute('aria-label')).toContain('Temperature above 25.5\u00A0°C');

  await menuEntry(page, 'Dashboard').click();
  await expect.poll(textOf(main)).toContain('No alarm is firing');
  await publish(temperature(26));
  await publish(temperature(27));
  await expect
    .poll(textOf(main.getByRole('region', { name: '1 alarm is firing' })))
    .toMatch(/Too warm .* 26 °C/);
  await expect.poll(textOf(tile('AM2301'))).toMatch(/Alarm .*27\.0 °C/);
  await expect.poll(textOf(menuEntry(page, 'Alarms'))).toBe('Alarms 1');
  await expect.poll(inbox).toHaveLength(1);

  await menuEntry(page, 'Alarms').click();
  const alarms = main.getByRole('table', { name: 'Alarms' }).getByRole('row', { name: 'Too warm' });
  await expect.poll(textOf(alarms)).toContain('Firing');
  await publish(temperature(24));
  await expect.poll(textOf(alarms)).toContain('Resolved');
  await expect.poll(textOf(menuEntry(page, 'Alarms'))).toBe('Alarms');

  expect(await alarms.count()).toBe(1);

  // Away from a sensor, the form asks which one.
  await menuEntry(page, 'Automations').click();
  await page.getByRole('link', { name: 'Add rule' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Too dry');
  await search(page, 'Sensor', 'ARCHİVE', 'archive · Archive <b>room</b>');
  await search(page, 'Reading', 'hum', 'Humidity');
  await select(page, 'Condition', 'Is below a limit');
  await page.getByRole('textbox', { name: 'Limit' }).fill('30');
  await page.getByRole('textbox', { name: 'For at least' }).fill('2.5');
  await page.getByRole('button', { name: 'Save rule' }).click();
  await expect
    .poll(textOf(main.getByRole('row', { name: 'Too dry' })))
    .toMatch(/“archive”: if Humidity is below 30% for at least 2 min 30 sec/);

  await expect.poll(inbox).toMatchObject([
    { channel: 'email', to: RECIPIENT, subject: expect.stringContaining('Alarm: Too warm') },
    { channel: 'email', to: RECIPIENT, subject: expect.stringContaining('Resolved: Too warm') },
  ]);
  expect(documentLoads()).toBe(1);
  expect(faults).toEqual([]);
});

async function registerAndConnect(page: Page, name: string) {
  await page.getByRole('link', { name: 'Add a gateway' }).click();
  await nameGateway(page, name);
  const password = await shown(page, 'Password');
  expect(await shown(page, 'Start Valvur on the network')).toContain('--host');

  const tasmota = page.getByRole('figure', { name: 'Tasmota' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await tasmota.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(textOf(tasmota)).toContain('Copied');
  const copied = await page.evaluate('navigator.clipboard.readText()');
  expect(copied).toMatch(/^Backlog /);
  expect(copied).toContain(`MqttPassword ${password};`);

  await page.getByRole('tab', { name: 'Any MQTT client' }).click();
  expect(await shown(page, 'Send a sample reading')).toContain(password);
  const { client, code } = await connectAsShown(page);
  await page.getByRole('button', { name: 'Go to the gateway' }).click();
  return (payload: string) => client.publishAsync(`tele/${code}/SENSOR`, payload, { qos: 1 });
}

async function payloadOf(id: string): Promise<string> {
  const file = new URL(import.meta.resolve('@valvur/contracts/fixtures/gateway-cases.jsonl'));
  const lines = (await readFile(file, 'utf8')).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).find((gatewayCase) => gatewayCase.id === id).payload;
}

function temperature(celsius: number) {
  return JSON.stringify({ AM2301: { Temperature: celsius }, TempUnit: 'C' });
}

function inbox() {
  return inboxOf(stack, RECIPIENT);
}
