import type { Stack } from '@valvur/testing';
import { connectAsync } from 'mqtt';
import { readSheet } from 'read-excel-file/node';
import { expect, onTestFinished } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { press } from '../../browser/controls.ts';
import { signIn } from '../../test/customer.ts';
import { download, followInPage } from './paperwork.ts';
import type { Person } from './person.ts';

const SITES = Array.from({ length: 40 }, (_, index) => `Plant ${String(index + 1).padStart(2, '0')}`);
const HOUR = 3600;
const DAY = 24 * HOUR;

/** Midnight in Istanbul, three days ago. Its two days stay within "the last 7" if the date changes meanwhile. */
export const HISTORY_START = (Math.floor((Date.now() / 1000 + 3 * HOUR) / DAY) - 3) * DAY - 3 * HOUR;

/** A row of the credentials file, by its headings. */
type Gateway = Record<string, string>;

export async function importGateways({ page, main, goTo, look }: Person): Promise<Gateway[]> {
  await goTo('Devices');
  await followInPage(page, 'Import');
  const rows = SITES.map((site) => [`Panel of ${site}`, site, 'SenML']);
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'plants.xlsx',
    mimeType: 'application/octet-stream',
    buffer: await writeWorkbook([['Name', 'Site', 'Type'], ...rows]).toBuffer(),
  });
  await expect.poll(main).toContain('The file names 40 sites that you do not have yet: Plant 01, Plant 02');
  await look('factory-01-missing-sites');

  await press(page, 'Add the 40 sites');
  await expect.poll(main).toContain('40 gateways are ready to add');
  await look('factory-02-preview');
  const [headings = [], ...gateways] = await readSheet(await download(page, 'Add 40 gateways'));
  await expect.poll(main).toContain('40 gateways are added');
  await look('factory-03-imported');

  await followInPage(page, 'Go to devices');
  await page.getByRole('link', { name: 'Panel of Plant' }).first().waitFor();
  await look('factory-04-devices');
  return gateways.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, String(row[at])])));
}

/** Two days, each half hour. Plant N uses N kWh an hour, and each panel was too hot once. */
export async function sendHistory(gateways: Gateway[]) {
  expect(gateways.map(({ Site }) => Site)).toEqual(SITES);
  for (const [index, gateway] of gateways.entries()) {
    const pack = Array.from({ length: 97 }, (_, step) => {
      const t = HISTORY_START + (step * HOUR) / 2;
      return [
        { n: 'meter', u: 'kWh', t, v: 1000 + ((index + 1) * step) / 2 },
        { n: 'cabinet', u: 'Cel', t, v: step === 30 ? 52 : 30 },
      ];
    });
    const response = await fetch(gateway['SenML address']!, {
      method: 'POST',
      headers: {
        authorization: `Basic ${btoa(`${gateway['User name']}:${gateway.Password}`)}`,
        'content-type': 'application/senml+json',
      },
      body: JSON.stringify(pack.flat()),
    });
    expect(response.status).toBe(202);
  }
}

/** A back-test is not repeated when more sensors appear, so the owner must not be quicker than they are. */
export async function awaitSensors(stack: Stack) {
  const { call } = await signIn(stack);
  const rule = {
    name: 'Any',
    scope: 'company',
    kind: 'Temperature',
    condition: { type: 'above', value: 0 },
    actions: [],
  };
  await expect
    .poll(async () => (await call('POST', '/api/v1/back-tests', rule)).body, { interval: 1000 })
    .toMatchObject({ inScope: SITES.length });
}

export async function overheat(gateways: Gateway[], sites: string[]) {
  for (const gateway of gateways.filter(({ Site }) => sites.includes(Site!))) {
    const username = gateway['User name'];
    const client = await connectAsync({
      host: gateway['MQTT host'],
      port: Number(gateway.Port),
      clientId: gateway['Client id'],
      username,
      password: gateway.Password,
      reconnectPeriod: 0,
    });
    onTestFinished(() => client.endAsync(true));
    const pack = JSON.stringify([{ n: 'cabinet', u: 'Cel', v: 58 }]);
    await client.publishAsync(`senml/${username}/pack`, pack, { qos: 1 });
  }
}
