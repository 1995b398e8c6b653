import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS, XLSX_MEDIA_TYPE } from '@valvur/contracts';
import { startStack, type TestStack } from '@valvur/testing';
import { parse } from 'csv-parse/sync';
import postgres from 'postgres';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { connect, type Customer, signIn, signInAsStranger } from './test/customer.ts';

let stack: TestStack;
let owner: Customer;

beforeAll(async () => {
  stack = await startStack();
  owner = await signIn(stack);
});
afterAll(() => stack.stop());

async function upload(file: RequestInit['body'], query = 'language=en', headers = {}) {
  const response = await fetch(`${stack.info.url}/api/v1/gateway-imports?${query}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${owner.token}`, ...headers },
    body: file,
    duplex: 'half',
  });
  return JSON.parse(await response.text());
}

const addSite = (name: string, who = owner) => who.create('sites', { name, timeZone: 'Europe/Istanbul' });
const named = (name: string) => owner.list(`gateways?search=${encodeURIComponent(name)}`);

describe('an import', () => {
  it("registers what Turkish Excel saved, and its file's credentials admit a gateway", async () => {
    const site = await addSite('Işıklar');
    const text =
      'Liste\r\n\r\nAD;TES\xDDS;Ba\xF0lant\xFD t\xFCr\xFC;Aral\xFDk;Kat\r\n-18 dondurucu;I\xDEIKLAR;Wi-Fi;1,5 dk;2\r\n';
    const file = Buffer.from(text, 'latin1');

    const checked = await upload(file, 'dryRun=true');
    expect(checked).toMatchObject({
      created: 0,
      rows: [{ row: 4 }],
      ignoredColumns: ['Kat'],
      credentials: null,
    });
    expect(await named('dondurucu')).toEqual([]);

    const { created, rows, credentials } = await upload(file, 'language=tr');
    const [gateway] = await named('dondurucu');
    expect(created).toBe(1);
    expect(gateway).toMatchObject({
      id: rows[0].gatewayId,
      name: '-18 dondurucu',
      siteId: site.id,
      connectionType: 'wifi',
      expectedIntervalSeconds: 90,
    });

    const options = { bom: true, delimiter: ';', columns: true } as const;
    const line = parse<Record<string, string>>(Buffer.from(credentials.base64, 'base64'), options)[0]!;
    const mqtt = {
      host: line['MQTT sunucusu'],
      port: Number(line.Port),
      clientId: line['İstemci kimliği'],
      username: line['Kullanıcı adı'],
      password: line['Şifre'],
    };
    expect(line).toMatchObject({
      Ad: "'-18 dondurucu",
      'Tasmota konsol satırı': expect.stringContaining(mqtt.password!),
    });
    expect((await connect({ ...gateway, mqtt })).connected).toBe(true);
  });

  it('answers a workbook with a workbook', async () => {
    const file = await writeWorkbook([
      ['Name', 'Description', 'Interval'],
      ['=Boiler', 'Two\nlines', 600],
    ]).toBuffer();

    const { credentials } = await upload(file);

    const [gateway] = await named('=Boiler');
    expect(gateway).toMatchObject({ description: 'Two\nlines', expectedIntervalSeconds: 600 });
    expect(credentials).toMatchObject({ fileName: 'gateway-credentials.xlsx', mediaType: XLSX_MEDIA_TYPE });
    expect((await readSheet(Buffer.from(credentials.base64, 'base64')))[1]).toEqual(
      expect.arrayContaining(['=Boiler', gateway.code]),
    );
  });

  it.each(['en', 'tr'])('takes its own template in %s', async (language) => {
    const { text } = await owner.call('GET', `/api/v1/gateway-imports/template?language=${language}`);

    expect(await upload(text, 'dryRun=true')).toMatchObject({
      rows: [{ type: 'tasmota', connectionType: 'wifi', expectedIntervalSeconds: 300 }],
      errors: [],
      ignoredColumns: [],
    });
  });

  it("creates nothing if a row has an error, such as another company's site", async () => {
    await addSite('Theirs', await signInAsStranger(stack));

    expect(await upload('Name,Site\nPartial 1,\nPartial 2,Theirs')).toMatchObject({
      created: 0,
      errors: [{ row: 3, column: 'Site', message: 'You have no site named "Theirs".' }],
    });
    expect(await named('Partial')).toEqual([]);
  });

  it('creates nothing if the database refuses a late row', async () => {
    const sql = postgres(stack.info.databaseUrl);
    onTestFinished(() => sql.end());
    await sql`alter table devices.gateways add check (name <> 'Doomed 59')`;

    const names = Array.from({ length: 60 }, (_, index) => `Doomed ${index}`);

    expect(await upload(['Name', ...names].join('\n'))).toMatchObject({ code: 'internal_error' });
    expect(await named('Doomed')).toEqual([]);
  });

  it('reaches only the sites that its caller is limited to', async () => {
    const [north] = [await addSite('North'), await addSite('South')];
    const key = await owner.create('api-keys', {
      name: 'North',
      scopes: ['gateways:write'],
      siteIds: [north.id],
    });

    const { rows, errors } = await upload('Name,Site\nA,north\nB,South\nC,', 'language=en', {
      authorization: `Bearer ${key.secret}`,
    });

    expect(rows).toMatchObject([{ row: 2, siteId: north.id }]);
    expect(errors).toMatchObject([
      { row: 3, message: expect.stringContaining('no site named') },
      { row: 4, message: expect.stringContaining('limited') },
    ]);
  });

  it('is safe to repeat with its key', async () => {
    const send = () => upload('Name\nOnce', 'language=en', { 'idempotency-key': 'an-import' });

    expect(await send()).toEqual(await send());
    expect(await named('Once')).toHaveLength(1);
  });
});

describe('a large file', () => {
  const rows = (count: number, rest = '') =>
    Array.from({ length: count }, (_, index) => `Row ${index}${rest}\n`).join('');

  it('may be larger than a JSON body, and have as many rows as the limit', async () => {
    const file = `Name,Description\n${rows(MAX_IMPORT_ROWS, `,${'x'.repeat(400)}`)}`;

    expect((await upload(file, 'dryRun=true')).rows).toHaveLength(MAX_IMPORT_ROWS);
  });

  it('is refused past a limit, which is named', async () => {
    const file = new Blob([new Uint8Array(MAX_IMPORT_BYTES + 1_000_000)]);
    const tooLarge = { code: 'body_too_large', detail: `The limit is ${MAX_IMPORT_BYTES} bytes` };

    expect(await upload(file)).toMatchObject(tooLarge);
    expect(await upload(file.stream())).toMatchObject(tooLarge);
    expect(await upload(`Name\n${rows(MAX_IMPORT_ROWS + 1)}`)).toMatchObject({
      code: 'unreadable_file',
      detail: expect.stringContaining('5000 rows'),
    });
  });

  it('gets a 401 through edge although nobody reads it', async () => {
    for (let attempt = 0; attempt < 10; attempt++) {
      const answer = await upload(new Uint8Array(MAX_IMPORT_BYTES), '', { authorization: 'Bearer expired' });
      expect(answer).toMatchObject({ status: 401 });
    }
  });
});
