import { connect as connectNats } from '@nats-io/transport-node';
import { paymentPathOf, type RegisteredGateway, type Sensor } from '@valvur/contracts';
import type { Message } from '@valvur/inbox';
import { pagesOfPdf, type Receiver, startReceiver } from '@valvur/testing';
import { parse } from 'csv-parse/sync';
import type { Page } from 'playwright-core';
import readWorkbook from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { joinProduct, signIn, textOf } from '../browser/visit.ts';
import { connect } from '../test/customer.ts';
import { eventually } from '../test/people.ts';
import { type Company, CONTACT, furnish } from './test/furnish.ts';
import { NAMES, UNPRINTABLE_NAMES } from './test/names.ts';

type Thing = keyof typeof NAMES;

const { stack, newVisit } = joinProduct();
let receiver: Receiver;
let company: Company;
beforeAll(async () => {
  receiver = await startReceiver();
  company = await furnish(stack(), receiver.url);
});
afterAll(() => receiver.goDown());

const missingFrom = (text: string, things: Thing[]) => things.filter((thing) => !text.includes(NAMES[thing]));

function messageWhere(isWanted: (message: Message) => boolean) {
  const all = async () => (await (await fetch(`${stack().info.inboxUrl}/messages`)).json()) as Message[];
  return vi.waitUntil(async () => (await all()).find(isWanted), 30_000);
}
const alarmMail = () => messageWhere(({ to }) => to === CONTACT.email);

async function download(path: string) {
  const headers = { authorization: `Bearer ${company.owner.token}` };
  const response = await fetch(new URL(path, `${stack().info.url}/api/v1/`), { headers });
  expect(response.status).toBe(200);
  return {
    bytes: Buffer.from(await response.arrayBuffer()),
    disposition: response.headers.get('content-disposition')!,
  };
}

it('a name with NUL or a line break is refused at its field', async () => {
  const { owner, gateway, sensorId } = company;
  const rule = { sensorId, kind: 'Temperature', condition: { type: 'above', value: 8 }, actions: [] };
  const recipients = [{ type: 'member', id: owner.id, channels: ['inapp'] }];
  const requests: [method: string, path: string, field: string, rest?: object][] = [
    ['POST', 'companies', 'name'],
    ['PATCH', 'company', 'name'],
    ['POST', 'sites', 'name', { timeZone: 'UTC' }],
    ['POST', 'gateways', 'name'],
    ['PATCH', `gateways/${gateway.id}`, 'name'],
    ['PATCH', `sensors/${sensorId}`, 'name'],
    ['POST', 'rules', 'name', rule],
    ['POST', 'maintenance-windows', 'name', { sensorId }],
    ['POST', 'scenarios', 'name', { timeZone: 'UTC', recipients }],
    ['POST', 'contacts', 'name', CONTACT],
    ['POST', 'webhooks', 'name', { url: receiver.url }],
    ['POST', 'api-keys', 'name', { scopes: ['gateways:read'] }],
    ['POST', 'reports', 'name', { type: 'alarms', period: { type: 'last', days: 1 }, language: 'en' }],
    ['POST', 'screens', 'name', { language: 'en', sensorIds: [sensorId] }],
    ['POST', 'tickets', 'subject', { text: 'Help' }],
    ['POST', 'invitations/acceptance', 'fullName', { token: 'unused' }],
  ];
  const refusalAt = (path: string) => ({
    status: 400,
    body: { errors: [{ path, message: expect.stringMatching(/printable/) }] },
  });

  for (const name of UNPRINTABLE_NAMES) {
    for (const [method, path, field, rest] of requests)
      expect
        .soft(await owner.call(method, `/api/v1/${path}`, { ...rest, [field]: name }), path)
        .toMatchObject(refusalAt(field));
    const upload = `/api/v1/attachments?name=${encodeURIComponent(name)}.json`;
    expect(await owner.call('POST', upload, {})).toMatchObject(refusalAt('name'));
  }
});

it('a search finds an awkward name, and has no wildcards', async () => {
  const lists: Record<string, Thing> = {
    sites: 'site',
    gateways: 'gateway',
    sensors: 'sensor',
    rules: 'rule',
    alarms: 'rule',
    deliveries: 'contact',
    scenarios: 'scenario',
    contacts: 'contact',
    webhooks: 'webhook',
    recipients: 'person',
    members: 'person',
    reports: 'report',
    screens: 'screen',
    tickets: 'ticket',
  };
  for (const [list, thing] of Object.entries(lists)) {
    const found = (search: string) => company.owner.list(`${list}?search=${encodeURIComponent(search)}`);
    expect.soft(Object.values((await found(NAMES[thing]))[0] ?? {}), list).toContain(NAMES[thing]);
    for (const pattern of [`=%${thing}`, '=_+_', `=.*${thing}`, "' or ''='"])
      expect(await found(pattern), `${list} ${pattern}`).toEqual([]);
  }
});

describe('a page', () => {
  async function expectShown(page: Page, path: string, things: Thing[]) {
    const text = textOf(page.locator('body'));
    await expect
      .poll(async () => missingFrom(await text(), things), { message: path, interval: 25 })
      .toEqual([]);
    expect.soft(await page.locator('img[src=x]').count(), path).toBe(0);
  }

  /** Moves within the application, since loading it for each page takes most of a second. */
  async function faultsOnWalk(
    account: { email: string; password: string },
    start: string,
    pages: Record<string, Thing[]>,
  ) {
    const { page, faults } = await newVisit();
    await page.goto(start);
    await signIn(page, account);
    await page.waitForURL(start);

    for (const [path, things] of Object.entries(pages)) {
      const heading = await page.getByRole('heading', { level: 1 }).elementHandle();
      await page.evaluate(
        `history.pushState(null, '', '/en${path}'); dispatchEvent(new PopStateEvent('popstate'))`,
      );
      // Or the last page's names could pass for this one's.
      await page.waitForFunction((last) => !last!.isConnected, heading);
      await expectShown(page, path, things);
    }
    return faults;
  }

  it('of the panel shows names as they were written', async () => {
    const { owner, gateway, sensorId, alarmId, report, run, ticket } = company;
    const faults = await faultsOnWalk(owner, '/en/backend/settings/sites', {
      '/backend': ['company', 'rule'],
      '/backend/devices': ['gateway', 'site'],
      [`/backend/devices/${gateway.id}`]: ['gateway', 'sensor'],
      [`/backend/sensors/${sensorId}`]: ['sensor', 'gateway'],
      '/backend/automations': ['rule', 'sensor'],
      '/backend/automations/maintenance': ['window', 'sensor'],
      [`/backend/alarms/${alarmId}`]: ['rule', 'sensor', 'person', 'note', 'contact', 'webhook'],
      '/backend/telemetry': ['sensor', 'gateway'],
      '/backend/notifications/scenarios': ['scenario'],
      [`/backend/reports/${report.id}?run=${run.id}`]: ['report', 'sensor', 'rule', 'note'],
      [`/backend/supports/${ticket.id}`]: ['ticket', 'note', 'file', 'person'],
      '/backend/settings/members': ['person'],
      '/backend/settings/api-keys': ['key'],
      '/backend/settings/audit': ['key', 'screen'],
    });

    expect(faults).toEqual([]);
  });

  it("for staff shows customers' names as they were written", async () => {
    const faults = await faultsOnWalk(stack().info.accounts.staff, '/en/admin/companies', {
      [`/admin/companies/${company.owner.companyId}`]: ['company', 'site'],
      [`/admin/users?search=${company.person.email}`]: ['person', 'company'],
      [`/admin/gateways?search=${company.gateway.code}`]: ['gateway', 'company'],
      [`/admin/support/${company.ticket.id}`]: ['ticket', 'note', 'file', 'company'],
    });

    expect(faults).toEqual([]);
  });

  it('that needs no sign-in shows names as they were written', async () => {
    const { owner, screen, subscription } = company;
    const { page, faults } = await newVisit();
    const pages: Record<string, Thing[]> = {
      [`/screen/${screen.code}`]: ['screen', 'sensor'],
      [/http\S+#token=\S+/.exec((await alarmMail()).text)![0]]: ['rule', 'sensor', 'person'],
      [paymentPathOf({ companyId: owner.companyId, subscriptionId: subscription.id })]: ['buyer'],
    };

    for (const [path, things] of Object.entries(pages)) {
      await page.goto(path);
      await expectShown(page, path, things);
    }
    expect(faults).toEqual([]);
  });
});

describe('a message', () => {
  it('by mail has names as text in its subject, its plain part and its HTML', async () => {
    const { page } = await newVisit();
    const mails: [Message, inSubject: Thing[], inBody: Thing[]][] = [
      [await alarmMail(), ['rule', 'gateway'], ['rule', 'site', 'gateway', 'sensor']],
      [await messageWhere(({ to }) => to === company.person.email), [], ['company']],
      [await messageWhere(({ text }) => text.includes(NAMES.file)), ['ticket'], ['company', 'note', 'file']],
    ];

    for (const [{ subject, text, html }, inSubject, inBody] of mails) {
      await page.setContent(html);
      expect(missingFrom(subject, inSubject)).toEqual([]);
      expect(missingFrom(text, inBody)).toEqual([]);
      expect(missingFrom(await page.innerText('body'), inBody)).toEqual([]);
      expect(await page.locator('img').count()).toBe(0);
    }
  });

  it('keeps a subject that looks like an encoded header as it was written', async () => {
    // A mail program would show this as "Paid", a line break and "Bcc: x".
    const subject = '=?utf-8?Q?Paid=0D=0ABcc:_x?=';
    await company.owner.create('tickets', { subject, text: 'Sample of an encoded word' });

    expect((await messageWhere(({ text }) => text.includes('Sample of an encoded word'))).subject).toContain(
      subject,
    );
  });

  it('by SMS has the start of each name as text', async () => {
    const { text } = await messageWhere(({ to, text }) => to === CONTACT.phone && text.startsWith('Alarm: '));

    expect(text.split(`=1+1 "a" 'b';`)).toHaveLength(5);
  });

  it('to a webhook has names as text in each format', () => {
    const bodyOf = (format: string) =>
      JSON.parse(String(receiver.received.find(({ path }) => path === `/${format}`)!.body));
    const [standard, slack, teams] = [bodyOf('standard'), bodyOf('slack'), bodyOf('teams')];
    const all: Thing[] = ['rule', 'site', 'gateway', 'sensor'];
    const plainTexts = slack.blocks.flatMap(({ text }: { text?: { type: string; text: string } }) =>
      text?.type === 'plain_text' ? text.text : [],
    );
    const textRuns = teams.attachments[0].content.body.map(
      ({ inlines }: { inlines: [{ text: string }] }) => inlines[0].text,
    );

    expect(missingFrom(Object.values(standard.data).join('\n'), all)).toEqual([]);
    expect(missingFrom(plainTexts.join('\n'), all)).toEqual([]);
    expect(slack.text).toContain('&lt;img src=x&gt; &amp;amp;');
    expect(missingFrom(textRuns.join('\n'), all)).toEqual([]);
  });
});

describe('a file', () => {
  const IN_REPORT: Thing[] = ['report', 'company', 'sensor', 'gateway', 'rule', 'person', 'note'];
  const reportAs = (format: string) => `report-runs/${company.run.id}/file?format=${format}`;

  it('in PDF has names as they were written', async () => {
    const documents: Record<string, Thing[]> = {
      [reportAs('pdf')]: IN_REPORT,
      [`invoices/${company.invoice.id}/pdf`]: ['buyer'],
    };
    // A narrow column breaks a name wherever it may.
    const unspaced = (text: string) => text.replaceAll(' ', '');

    for (const [path, things] of Object.entries(documents)) {
      const text = unspaced((await pagesOfPdf((await download(path)).bytes)).join(''));
      expect(things.filter((thing) => !text.includes(unspaced(NAMES[thing])))).toEqual([]);
    }
  });

  it('in CSV has names as they were written, and no cell that a spreadsheet would calculate', async () => {
    const files: Record<string, Thing[]> = {
      [reportAs('csv')]: IN_REPORT,
      'telemetry/export.csv?language=en': ['gateway', 'sensor'],
      'telemetry/export.csv?language=tr': ['gateway', 'sensor'],
      'audit/export': ['company', 'site', 'gateway', 'rule', 'key'],
    };

    for (const [path, things] of Object.entries(files)) {
      const options = { bom: true, relax_column_count: true, delimiter: path.endsWith('tr') ? ';' : ',' };
      const cells = parse((await download(path)).bytes, options).flat();
      expect.soft(missingFrom(cells.join('\n'), things), path).toEqual([]);
      expect
        .soft(
          cells.filter((cell) => cell.startsWith('=')),
          path,
        )
        .toEqual([]);
    }
  });

  it('in XLSX has names as text cells', async () => {
    const files: Record<string, Thing[]> = {
      [reportAs('xlsx')]: IN_REPORT,
      'telemetry/export.xlsx': ['gateway', 'sensor'],
    };

    for (const [path, things] of Object.entries(files)) {
      const sheets = await readWorkbook((await download(path)).bytes);
      expect
        .soft(missingFrom(sheets.flatMap(({ data }) => data.flat()).join('\n'), things), path)
        .toEqual([]);
    }
  });

  it('is downloaded under its own name, or under one made from it', async () => {
    const nameIn = async (path: string) => {
      const { disposition } = await download(path);
      return decodeURIComponent(
        /^attachment; filename="[ -~]*"; filename\*=UTF-8''([^\s;"]+)$/i.exec(disposition)![1]!,
      );
    };
    // A path in storage cannot have these two.
    const stored = `${NAMES.file.replaceAll(/[%\\]/g, '')}.json`;
    const address = `/storage/v1/object/awkward/${encodeURIComponent(stored)}`;
    await company.owner.call('POST', '/storage/v1/bucket', { name: 'awkward' });
    await company.owner.call('POST', address, {});

    expect(await nameIn(address)).toBe(stored);
    expect(await nameIn(`attachments/${company.attachment.id}`)).toBe(`${NAMES.file}.json`);
    expect((await download(reportAs('csv'))).disposition).toMatch(
      /^attachment; filename="?[a-z\d-]+-report-[\d-]+\.csv"?$/,
    );
  });
});

describe('a gateway', () => {
  it('has the same set-up lines whatever it, its site and its company are called', async () => {
    const linesOf = ({ setup, code, mqtt }: RegisteredGateway) =>
      JSON.stringify(setup).replaceAll(code, '<code>').replaceAll(mqtt.password, '<secret>');

    const plain = await company.owner.register('Plain');

    expect(linesOf(company.gateway)).toBe(linesOf(plain));
    expect(linesOf(plain)).toContain('MqttUser <code>; MqttPassword <secret>;');
  });

  const sensorsOf = ({ id }: RegisteredGateway, count: number): Promise<Sensor[]> =>
    eventually(company.owner, `sensors?gatewayId=${id}`, ({ items }) => items.length >= count && items);

  it('may report any printable key and kind, and is told of the others', async () => {
    const { owner } = company;
    const gateway = await owner.register('Keys');
    const keys = [NAMES.sensor, '*', '>', 'a.b', '%', '__proto__', 'constructor'];
    const report = Object.fromEntries([...keys, ...UNPRINTABLE_NAMES].map((key) => [key, { [key]: 1 }]));

    await (
      await connect(gateway)
    ).publishAsync(`tele/${gateway.code}/SENSOR`, JSON.stringify(report), { qos: 1 });

    const sensors = await sensorsOf(gateway, keys.length);
    expect(new Map(sensors.map(({ name, kinds }) => [name, kinds]))).toEqual(
      new Map(keys.map((key) => [key, [key]])),
    );
    expect(await owner.list(`readings/latest?gatewayId=${gateway.id}`)).toHaveLength(keys.length);
    expect(await owner.list(`rejections?gatewayId=${gateway.id}`)).toMatchObject([
      { reason: 'bad_name', count: UNPRINTABLE_NAMES.length },
    ]);
  });

  it.each(['MQTT', 'NATS'])('on %s is sent a command for the one plug that a wildcard names', async (way) => {
    const { owner } = company;
    const gateway = await owner.create('gateways', { name: 'Plugs', type: 'zigbee2mqtt' });
    const { code, mqtt, nats } = gateway as RegisteredGateway;
    const plugs = way === 'MQTT' ? ['a*', '>a', 'a.b', `="'<b>🧊`] : ['*', '>', '+', '#', `="'<b>🧊`];
    const commanded: string[] = [];

    if (way === 'MQTT') {
      const client = await connect(gateway);
      client.on('message', (topic) => topic.endsWith('/set') && commanded.push(topic));
      await client.subscribeAsync(`zigbee2mqtt/${code}/#`);
      // The broker itself drops a topic with a bare wildcard for a level, and it must not stop the others.
      for (const plug of ['*', '>', ...plugs])
        await client.publishAsync(`zigbee2mqtt/${code}/${plug}`, '{"state":"ON"}');
    } else {
      const connection = await connectNats({ servers: nats.url, user: code, pass: mqtt.password });
      onTestFinished(() => connection.close());
      connection.subscribe(`zigbee2mqtt.${code}.>`, {
        callback: (_, { subject }) => void commanded.push(subject.replaceAll('.', '/')),
      });
      for (const plug of plugs)
        connection.publish(`${nats.subjectPrefix}.zigbee2mqtt.${plug}`, '{"state":"ON"}');
    }
    const sensors = await sensorsOf(gateway, plugs.length);
    await eventually(owner, `gateways/${gateway.id}`, ({ online }) => online);
    for (const { id } of sensors) await owner.create('commands', { type: 'switch', sensorId: id, on: false });

    expect(new Set(sensors.map(({ name }) => name))).toEqual(new Set(plugs));
    await expect.poll(() => commanded).toEqual(sensors.map(({ key }) => `zigbee2mqtt/${code}/${key}/set`));
  });
});
