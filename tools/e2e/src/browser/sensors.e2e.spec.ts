import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, expect, it } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { connect, type Customer, signIn } from '../test/customer.ts';
import { menuEntry, joinProduct, textOf } from './visit.ts';

const DAY_SECONDS = 86_400;

const product = joinProduct();
let customer: Customer;
let storageState: BrowserContextOptions['storageState'];

beforeAll(async () => {
  customer = await signIn(product.stack());
});

/** The first visit signs in, and the others take its session. */
async function open(path: string) {
  const visit = await product.newVisit({
    storageState,
    timezoneId: 'Europe/Istanbul',
    reducedMotion: 'reduce',
  });
  const { page } = visit;
  if (!storageState) {
    await visit.openSignedIn(path);
    storageState = await page.context().storageState();
  }
  await page.goto(path);

  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    ...visit,
    press,
    dialog: textOf(page.getByRole('dialog').or(page.getByRole('alertdialog'))),
    rows: async () =>
      (await page.locator('tbody tr').allInnerTexts()).map((row) => row.replaceAll(/\s+/g, ' ')),
    act: async (menu: string, action: string) => {
      await press(menu);
      await page.getByRole('menuitem', { name: action }).click();
    },
  };
}

async function connectedGateway(name: string) {
  const gateway = await customer.register(name);
  const client = await connect(gateway);
  const publish = (topic: string, body: unknown) =>
    client.publishAsync(topic, JSON.stringify(body), { qos: 1 });

  async function sensorNamed(search: string) {
    const found = () => customer.list(`sensors?gatewayId=${gateway.id}&search=${search}`);
    await expect.poll(found).toHaveLength(1);
    return (await found())[0];
  }
  return {
    id: gateway.id,
    sensorNamed,
    report: (body: object) => publish(`tele/${gateway.code}/SENSOR`, body),
    sendPack: (records: object[]) => publish(`senml/${gateway.code}`, records),
  };
}

async function pick(page: Page, label: string, search: string, option: string) {
  await page.getByRole('combobox', { name: label }).fill(search);
  await page.getByRole('option', { name: option }).click();
}

async function select(page: Page, label: string, option: string) {
  await page.getByRole('button', { name: new RegExp(` ${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

it('asks what a bare zone status means, and then shows it in those words', async () => {
  const { page, main, act, faults } = await open('/en/backend/sensors');
  await expect.poll(main).toContain('No sensors yet');

  const gateway = await connectedGateway('Basement');
  const sump = { Device: '0x3E07', Name: 'Sump', BatteryPercentage: 80, LinkQuality: 66 };
  await gateway.report({ ZbReceived: { '0x3E07': { ...sump, ZoneStatusChange: 1 } } });
  await expect.poll(main).toMatch(/Sump .*Needs a category/);
  await page.getByRole('link', { name: 'Sump' }).click();
  await expect.poll(main).toMatch(/What does this sensor detect\?.* Battery 80% Link quality 66 \/ 255/);
  expect(await axeViolations(page)).toEqual([]);

  await act('Choose a category', 'Water');
  await expect.poll(main).not.toContain('What does this sensor detect?');
  // It need not speak again: its last word is read anew.
  await expect.poll(textOf(page.getByRole('tablist'))).toContain('Wet');
  expect(faults).toEqual([]);
});

it('renames, corrects, replaces and hides a sensor', async () => {
  const gateway = await connectedGateway('Kitchen');
  await gateway.report({ Old: { Temperature: 4 } });
  await gateway.report({ Spare: { Temperature: 6 } });
  const { id } = await gateway.sensorNamed('Old');
  await gateway.sensorNamed('Spare');
  const { page, main, dialog, rows, press, act, faults } = await open(`/en/backend/sensors/${id}`);
  const liveValueAfter = (report: object) =>
    expect.poll(() => gateway.report(report).then(textOf(page.getByRole('tablist'))), { interval: 500 });

  await press('Edit');
  await page.getByRole('textbox', { name: 'Name' }).fill('<Freezer>');
  await page.getByLabel('Expected interval').fill('99999');
  await press('Save');
  await expect.poll(dialog).toContain('Enter a time from 10 seconds to 7 days.');
  await page.getByLabel('Expected interval').fill('2');
  await select(page, 'Unit', 'hours');
  await press('Save');
  await expect.poll(main).toMatch(/<Freezer> .*Expected interval 2 hr Stale after 6 hr/);

  await act('More actions', 'Scale and offset');
  await page.getByRole('textbox', { name: 'Scale' }).fill('2');
  await page.getByRole('textbox', { name: 'Offset' }).fill('-0,5');
  await expect.poll(dialog).toContain('last sent 4 °C. That would be stored as 7.5 °C.');
  await press('Save');
  await liveValueAfter({ Old: { Temperature: 5 } }).toContain('9.5 °C');

  await act('More actions', 'Replace');
  await pick(page, 'New device', 'spa', 'Spare');
  await press('Replace');
  await expect.poll(main).toMatch(/<Freezer> .*Name on the gateway Spare/);
  await expect
    .poll(async () =>
      (await customer.list(`telemetry?sensorId=${id}`)).map(({ value }: { value: number }) => value),
    )
    .toEqual(expect.arrayContaining([4, 6, 9.5]));

  await act('More actions', 'Hide');
  await expect.poll(main).toContain('A hidden sensor is left out');
  await page.goto(`/en/backend/sensors?gatewayId=${gateway.id}`);
  await expect.poll(main).toContain('Nothing matches');
  await page.getByRole('radio', { name: 'Hidden' }).click();
  await expect.poll(rows).toEqual([expect.stringContaining('<Freezer>')]);
  expect(faults).toEqual([]);

  await page.goto(`/en/backend/sensors/${crypto.randomUUID()}`);
  await expect.poll(main).toContain('This sensor was not found');
});

it('zooms into history, and says what a shorter retention would delete', async () => {
  const gateway = await connectedGateway('Cellar');
  const daysAgo = { 20: 30, 15: 12, 2: 11, 0: 10 };
  await gateway.sendPack(
    Object.entries(daysAgo).map(([days, v]) => ({ n: 'wine', u: 'Cel', v, t: -Number(days) * DAY_SECONDS })),
  );
  const { id } = await gateway.sensorNamed('wine');
  const { page, dialog, press, faults } = await open(`/en/backend/sensors/${id}`);
  const chart = page.getByRole('img', { name: /Temperature chart/ });
  const described = () => chart.getAttribute('aria-label');
  await expect.poll(described).toContain('1 reading,');

  await select(page, 'Period', 'Last 30 days');
  await expect.poll(described).toContain('4 readings, lowest 10.0 °C, highest 30.0 °C');
  await chart.locator('canvas').waitFor();
  const { x, y, width, height } = (await chart.boundingBox())!;
  await page.mouse.move(x + width * 0.15, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(described).toContain('1 reading, lowest 12.0 °C');
  await page.reload();
  await expect.poll(described).toContain('1 reading, lowest 12.0 °C');
  await press('Reset');
  await expect.poll(described).toContain('4 readings');

  await page.goto('/en/backend/settings/company');
  const retentionDays = async () => (await customer.call('GET', '/api/v1/retention')).body.days;
  await page.getByLabel('Keep readings for').fill('10');
  await press('Save retention');
  await expect.poll(dialog).toMatch(/2 readings of 1 sensor, from .* will be deleted/);
  await press("No, Don't Delete");
  expect(await retentionDays()).toBe(731);
  await press('Save retention');
  await press('Yes, Delete');
  await expect.poll(retentionDays).toBe(10);
  expect(faults).toEqual([]);
});

it('filters and exports telemetry, and marks a test and its alarm', async () => {
  const gateway = await connectedGateway('İzmir deposu');
  await gateway.report({ Fridge: { Temperature: 4.5, Humidity: 250 }, Lamp: { Illuminance: 300 } });
  const { id: sensorId } = await gateway.sensorNamed('Fridge');
  const series = { sensorId, kind: 'Temperature' };
  const actions = [{ type: 'email', to: 'cold@clinic.example' }];
  const rule = { ...series, name: 'Too warm', condition: { type: 'above', value: 8 }, actions };
  await customer.create('rules', rule);
  await customer.call('POST', '/api/v1/test-readings', { ...series, value: 9 });
  await expect.poll(() => customer.list('alarms')).toHaveLength(1);

  const { page, main, rows, press, act, faults } = await open('/en/backend/alarms');
  const showsOnly = (...texts: string[]) =>
    expect.poll(rows).toEqual(texts.map((text) => expect.stringContaining(text)));
  await expect.poll(main).toMatch(/Too warm .* Test Fridge/);
  await menuEntry(page, 'Notifications').click();
  await expect.poll(main).toMatch(/cold@clinic.example .* Test/);

  await page.goto('/en/backend/telemetry');
  await pick(page, 'Gateway', 'ızmır', 'İzmir deposu');
  await expect.poll(rows).toHaveLength(4);
  for (const [filter, choice, row] of [
    ['Type', 'Light', '300 lx Report Accepted'],
    ['Action', 'Test', '9 °C Test'],
    ['Status', 'Rejected', 'Humidity — Report Rejected'],
  ] as const) {
    await select(page, filter, choice);
    await showsOnly(row);
    await select(page, filter, 'All');
  }
  await pick(page, 'Device', 'FRİ', 'Fridge');
  await expect.poll(rows).toHaveLength(3);
  await pick(page, 'Sensor', 'temp', 'Temperature');
  await showsOnly('9 °C Test', '4.5 °C Report');

  async function exported(format: string) {
    const [download] = await Promise.all([page.waitForEvent('download'), act('Export', format)]);
    expect(download.suggestedFilename()).toBe(`telemetry${format}`);
    return readFile(await download.path());
  }
  expect(parse(await exported('.csv'), { bom: true, columns: true })).toMatchObject([
    { Value: '4.5' },
    { Value: '9', Source: 'Test' },
  ]);
  expect((await readSheet(await exported('.xlsx'))).map((row) => row[5])).toEqual(['Value', 4.5, 9]);

  await gateway.report({ Fridge: { Temperature: 5.25 } });
  await expect.poll(() => press('Refresh').then(main)).toContain('5.25 °C');

  const asked = page.waitForRequest(/telemetry\?.*to=/);
  for (const [label, keys] of Object.entries({ 'Start date': '03012020', 'End date': '03022020' })) {
    await page.getByRole('group', { name: label }).getByRole('spinbutton').first().click();
    await page.keyboard.type(keys);
  }
  expect(Object.fromEntries(new URL((await asked).url()).searchParams)).toMatchObject({
    from: '2020-02-29T21:00:00.000Z',
    to: '2020-03-02T21:00:00.000Z',
  });
  await expect.poll(main).toContain('Nothing matches');
  await page.reload();
  await expect.poll(() => page.getByRole('combobox', { name: 'Device' }).inputValue()).toBe('Fridge');
  await press('Clear the filters');
  await expect.poll(main).toContain('300 lx');
  expect(faults).toEqual([]);
});
