import type { RegisteredGateway } from '@valvur/contracts';
import { joinSharedStack, type Stack } from '@valvur/testing';
import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, describe, expect, it } from 'vitest';
import { connect, type Customer, signIn, signInAsStranger } from './test/customer.ts';

const HOUR_MS = 3_600_000;

let stack: Stack;
let owner: Customer;

beforeAll(async () => {
  stack = await joinSharedStack();
  owner = await signIn(stack);
});

function download(format: string, query: string, who = owner) {
  return fetch(`${stack.info.url}/api/v1/telemetry/export.${format}?${query}`, {
    headers: { authorization: `Bearer ${who.token}` },
  });
}

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

/** Has reported a temperature, an open door and an impossible humidity, and was sent a test. */
async function busyGateway(): Promise<{ gateway: RegisteredGateway; at: number }> {
  const gateway = await owner.register('=Soğuk; "oda"');
  const client = await connect(gateway);
  const report = (body: object) =>
    client.publishAsync(`tele/${gateway.code}/SENSOR`, JSON.stringify(body), { qos: 1 });
  await report({ AM2301: { Temperature: -18.5, Humidity: 250 } });
  await report({ ZbReceived: { '0x1A2B': { Device: '0x1A2B', Contact: 1 } } });

  const entries = (filter = '') => owner.list(`telemetry?gatewayId=${gateway.id}${filter}`);
  await expect.poll(() => entries()).toHaveLength(3);
  const [{ sensorId, at }] = await entries('&kind=Temperature');
  const test = await owner.call('POST', '/api/v1/test-readings', { sensorId, kind: 'Temperature', value: 9 });
  expect(test).toMatchObject({ status: 202 });
  await expect.poll(() => entries()).toHaveLength(4);
  return { gateway, at: Date.parse(at) };
}

describe('the telemetry export', () => {
  it('is a CSV file for Turkish Excel, in Turkish', async () => {
    const { gateway, at } = await busyGateway();
    const [year, month, day, time] = new Date(at + 3 * HOUR_MS).toISOString().split(/[-T.]/);

    const response = await download('csv', `gatewayId=${gateway.id}&language=tr&timeZone=Europe/Istanbul`);

    const file = await bytesOf(response);
    const rows = parse(file, { bom: true, delimiter: ';', columns: true });
    expect(response.headers.get('content-disposition')).toBe('attachment; filename="telemetry.csv"');
    expect(file.toString()).toMatch(/^\uFEFFZaman/);
    expect(rows).toHaveLength(4);
    for (const row of [
      {
        'Zaman (Europe/Istanbul)': `${day}.${month}.${year} ${time}`,
        'Ağ geçidi': `'=Soğuk; "oda"`,
        Ölçüm: 'Sıcaklık',
        Değer: '-18,5',
        Birim: '°C',
        Kaynak: 'Cihaz',
      },
      { Ölçüm: 'Kontak', Değer: '1', Durum: 'Açık' },
      { Ölçüm: 'Nem', Değer: '', Sonuç: 'Reddedildi', Neden: 'Olanaksız değer' },
      { Değer: '9', Kaynak: 'Test' },
    ]) {
      expect(rows).toContainEqual(expect.objectContaining(row));
    }
  });

  it('is a workbook with typed cells, of what the filter selects', async () => {
    const { gateway, at } = await busyGateway();
    const filter = `gatewayId=${gateway.id}&kind=Temperature&action=report`;

    const response = await download('xlsx', `${filter}&language=en&timeZone=Asia/Tokyo`);

    const [headings, ...rows] = await readSheet(await bytesOf(response));
    expect(headings!.slice(0, 3)).toEqual(['Time (Asia/Tokyo)', 'Gateway', 'Sensor']);
    expect(rows.map((row) => row.slice(0, 7))).toEqual([
      [new Date(at + 9 * HOUR_MS), '=Soğuk; "oda"', 'AM2301', 'Climate', 'Temperature', -18.5, '°C'],
    ]);
  });

  it("has nothing of another company's, and refuses its ids before sending a file", async () => {
    const { gateway } = await busyGateway();
    const stranger = await signInAsStranger(stack);

    expect(await readSheet(await bytesOf(await download('xlsx', '', stranger)))).toHaveLength(1);
    expect(await (await download('csv', `gatewayId=${gateway.id}`, stranger)).json()).toMatchObject({
      code: 'gateway_not_found',
    });
  });
});
