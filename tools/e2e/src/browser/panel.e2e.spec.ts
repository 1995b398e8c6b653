import { readFile } from 'node:fs/promises';
import type { RegisteredGateway } from '@valvur/contracts';
import { launchBrowser, pagesOfPdf, joinSharedStack, type Stack } from '@valvur/testing';
import { connectAsync, type MqttClient } from 'mqtt';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { signIn as signInToApi } from '../test/customer.ts';
import { select } from './controls.ts';
import { menuEntry, signIn, startVisit, textOf } from './visit.ts';

const DEPOTS = Array.from({ length: 24 }, (_, index) => `Depo ${index + 10}`);
/** In the order of the Turkish alphabet. */
const GATEWAYS = ['Cephe', 'Çatı', ...DEPOTS, 'Işık odası', 'İzmir deposu'];

let stack: Stack;
let browser: Browser;
let izmir: RegisteredGateway;
let client: MqttClient;
let storageState: BrowserContextOptions['storageState'];

beforeAll(async () => {
  stack = await joinSharedStack();
  browser = await launchBrowser();
  const customer = await signInToApi(stack);
  for (const name of GATEWAYS.slice(0, -1)) await customer.register(name);
  izmir = await customer.register('İzmir deposu');
  client = await connectAsync({ ...izmir.mqtt, reconnectPeriod: 0 });

  await publish({ Fridge: { Temperature: 4.5, Humidity: 40 }, Hall: { Temperature: 21 } });
  const fridge = await vi.waitUntil(async () => (await customer.list('sensors?search=Fridge'))[0], {
    timeout: 30_000,
  });
  const rule = {
    name: 'Too warm',
    sensorId: fridge.id,
    kind: 'Temperature',
    condition: { type: 'above', value: 8 },
    actions: [],
  };
  await customer.create('rules', rule);
  await publish({ Fridge: { Temperature: 9.25 } });

  const { page } = await startVisit(browser, { baseURL: stack.info.url });
  await page.goto('/en/login');
  await signIn(page, stack.info.accounts.customer);
  await page.waitForURL('/en/backend');
  storageState = await page.context().storageState();
  await page.context().close();
});

afterAll(async () => {
  await client?.endAsync(true);
  await browser?.close();
});

function publish(sensors: object) {
  return client.publishAsync(`tele/${izmir.code}/SENSOR`, JSON.stringify(sensors), { qos: 1 });
}

async function open(path: string, options: BrowserContextOptions = {}) {
  const visit = await startVisit(browser, {
    baseURL: stack.info.url,
    storageState,
    reducedMotion: 'reduce',
    ...options,
  });
  const { page } = visit;
  onTestFinished(() => page.context().close());
  await page.goto(path);
  return {
    ...visit,
    main: textOf(page.getByRole('main')),
    column: (place: number) => () => page.locator(`tbody td:nth-child(${place})`).allInnerTexts(),
    query: () => Object.fromEntries(new URL(page.url()).searchParams),
    press: (name: string) => page.getByRole('main').getByRole('button', { name, exact: true }).click(),
  };
}

async function pick(page: Page, label: string, search: string, option: string) {
  await page.getByRole('combobox', { name: label }).fill(search);
  await page.getByRole('option', { name: option }).click();
}

it('pages, sorts and filters devices on the server, and keeps the view in the address', async () => {
  const { page, main, column, query, press, faults } = await open('/en/backend/devices');
  const names = column(1);
  await expect.poll(names).toEqual(GATEWAYS.toReversed().slice(0, 25));

  await press('Name');
  await expect.poll(names).toEqual(GATEWAYS.slice(0, 25));
  expect(await page.getByRole('columnheader', { name: 'Name' }).getAttribute('aria-sort')).toBe('ascending');
  await press('Next page');
  await expect.poll(names).toEqual(GATEWAYS.slice(25));
  expect(await page.getByRole('button', { name: 'Next page' }).isDisabled()).toBe(true);
  await page.reload();
  await expect.poll(names).toEqual(GATEWAYS.slice(25));
  await press('Previous page');
  await expect.poll(names).toEqual(GATEWAYS.slice(0, 25));
  await page.goBack();
  await expect.poll(main).toContain('Page 2');

  // A filter starts again from the first page.
  const search = page.getByRole('searchbox');
  await search.fill('IZMIR');
  await expect.poll(names).toEqual(['İzmir deposu']);
  await page.getByRole('button', { name: 'Connection state' }).click();
  await page.getByRole('option', { name: 'Offline' }).click();
  await expect.poll(main).toContain('Nothing matches');
  expect(query()).toEqual({ sort: 'name', search: 'IZMIR', presence: 'offline' });
  await press('Clear the filters');
  await expect.poll(names).toEqual(GATEWAYS.slice(0, 25));
  expect([query(), await search.inputValue()]).toEqual([{ sort: 'name' }, '']);

  // A link gives the same view, and what is nonsense in it is ignored.
  await page.goto('/en/backend/devices?search=işik&state=asleep&sort=height');
  await expect.poll(names).toEqual(['Işık odası']);
  expect(await search.inputValue()).toBe('işik');
  expect(faults).toEqual([]);
});

it('tells a list that failed from one that is out of date, and recovers from both', async () => {
  const { page, main, column, press } = await open('about:blank');
  // The live connection refetches when it opens, which would race the retries here.
  await page.routeWebSocket(/realtime/, () => {});
  await page.goto('/en/backend/automations?search=Too+warm');
  const outage = () => page.route('**/api/v1/rules?*', (route) => route.fulfill({ status: 503, json: {} }));
  await expect.poll(column(1)).toEqual([expect.stringMatching(/^Too warm/)]);

  await outage();
  await press('Rule');
  await expect.poll(main).toContain('This could not be loaded');
  expect(await column(1)()).toEqual([]);
  await page.unrouteAll();
  // The earlier rows show while the retry is under way, so they do not tell that it has ended.
  const retried = page.waitForResponse('**/api/v1/rules?*');
  await press('Try again');
  await retried;
  await expect.poll(column(1)).toEqual([expect.stringMatching(/^Too warm/)]);

  await outage();
  // Returning to the tab refetches nothing while the last answer is still being read.
  let hasAsked = false;
  page.on('request', (request) => (hasAsked ||= request.url().includes('/api/v1/rules?')));
  await vi.waitUntil(async () => {
    if (!hasAsked) await page.evaluate("window.dispatchEvent(new Event('visibilitychange'))");
    return hasAsked;
  }, 30_000);
  await expect.poll(main).toMatch(/may be out of date\. Last updated: .* Too warm/);
  await page.unrouteAll();
  await press('Try again');
  await expect.poll(main).not.toContain('could not be refreshed');
});

it('shows live values among the sensors, on a phone too', async () => {
  const { page, main, column, faults } = await open('/backend/sensors', {
    locale: 'tr-TR',
    viewport: { width: 390, height: 800 },
  });
  const row = (name: string) => textOf(page.getByRole('row', { name }));
  await expect.poll(row('Fridge')).toMatch(/İzmir deposu Alarm 9,3 °C Sıcaklık/);
  await publish({ Hall: { Temperature: 22.5 } });
  await expect.poll(row('Hall')).toMatch(/Normal 22,5 °C Sıcaklık/);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);

  await page.getByRole('button', { name: 'Sensör', exact: true }).click();
  await expect.poll(column(1)).toEqual([expect.stringMatching(/^Hall/), expect.stringMatching(/^Fridge/)]);
  await pick(page, 'Ağ geçidi', 'çat', 'Çatı');
  await expect.poll(main).toContain('Eşleşen kayıt yok');
  expect(faults).toEqual([]);
});

it('saves a cold-chain report, draws it, downloads it, reopens its run and deletes it', async () => {
  const { page, main, press, faults } = await open('/en/backend/reports');
  await page.getByRole('link', { name: 'Cold chain' }).click();
  await press('Save report');
  await expect.poll(main).toContain('Add at least one reading');
  await page.getByLabel('Name', { exact: true }).fill('Aşı dolabı');
  await page.getByRole('combobox', { name: 'Add a sensor' }).fill('Fri');
  // It reports a humidity too.
  await expect.poll(textOf(page.getByRole('option'))).toBe('Fridge · Temperature · İzmir deposu');
  await page.getByRole('option').click();
  await page.getByLabel('Highest allowed').fill('8,5');
  expect(await axeViolations(page, 'main')).toEqual([]);
  await press('Save report');

  const extremes = /Lowest 4\.50 °C Mean .* Highest 9\.25 °C/;
  await expect.poll(main).toMatch(extremes);
  await page
    .getByRole('img', { name: /^Chart/ })
    .locator('canvas')
    .first()
    .waitFor();
  expect(await textOf(page.getByRole('table', { name: 'Excursions' }))()).toContain('9.25 °C');
  expect(await textOf(page.getByRole('table', { name: 'Alarms' }))()).toContain('Too warm');
  expect(await axeViolations(page, 'main')).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download as PDF')]);
  expect(download.suggestedFilename()).toMatch(/^Aşı-dolabı_[\d_-]+\.pdf$/);
  const pdf = (await pagesOfPdf(await readFile(await download.path()))).join(' ');
  for (const text of ['Aşı dolabı', 'İzmir deposu', '2 … 8.5 °C', '9.25 °C']) expect(pdf).toContain(text);

  await select(page, 'Period', 'Last month');
  await press('Run report');
  await expect.poll(main).toContain('There is nothing to draw for this period');
  const runs = page.getByRole('table', { name: 'Earlier results' }).getByRole('link');
  await expect.poll(() => runs.count()).toBe(2);
  await runs.last().click();
  await expect.poll(main).toContain('This is the report as it was made on');
  expect(await main()).toMatch(extremes);
  expect([await runs.count(), faults]).toEqual([2, []]);

  await press('Delete');
  await page.getByRole('button', { name: 'Yes, Delete' }).click();
  await expect.poll(main).toContain('No reports yet');
});

it.each(['light', 'dark'] as const)('has no axe violation in the %s theme', async (colorScheme) => {
  const { page, main, press } = await open(`/en/backend/telemetry?gatewayId=${izmir.id}`, { colorScheme });
  async function audit(whenItShows: RegExp) {
    await expect.poll(main).toMatch(whenItShows);
    expect(await axeViolations(page)).toEqual([]);
  }

  await audit(/Fridge Climate Humidity 40%/);
  await page.getByRole('link', { name: 'Fridge' }).first().click();
  await audit(/Rules .*Too warm/);
  for (const [entry, text] of [
    ['Dashboard', /1 alarm is firing.* Hall/],
    ['Devices', /Page 1/],
    ['Sensors', /Latest reading .*Alarm 9\.3 °C/],
    ['Alarms', /Duration .*Too warm/],
    ['Automations', /Too warm .*1 open alarm/],
  ] as const) {
    await menuEntry(page, entry).click();
    await audit(text);
  }

  await page.getByRole('link', { name: 'Add rule' }).click();
  await press('Save rule');
  await audit(/Choose one from the list/);
});
