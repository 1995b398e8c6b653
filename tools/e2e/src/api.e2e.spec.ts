import { once } from 'node:events';
import { request } from 'node:http';
import { connect as connectNats } from '@nats-io/transport-node';
import { StorageClient } from '@supabase/storage-js';
import { MAX_FILE_BYTES, type RouteContract, routes, subjects } from '@valvur/contracts';
import { launchBrowser, natsOptionsOf, pagesOfPdf, joinSharedStack, type Stack } from '@valvur/testing';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { type Customer, signIn, signInAsStranger } from './test/customer.ts';
import { subscribe } from './test/subscribe.ts';
import { watch } from './test/websocket.ts';

let stack: Stack;
let customer: Customer;
let stranger: Customer;
beforeAll(async () => {
  stack = await joinSharedStack();
  customer = await signIn(stack);
  stranger = await signInAsStranger(stack);
});

const allRoutes = Object.entries<RouteContract>(routes);

/** Identity's own tests drive these through its client. */
const NEED_MORE_SET_UP = ['linkIdentity', 'getSsoClient'];

describe('every route in the contracts', () => {
  it('that reads answers exactly as its contract says', async () => {
    const { gateway, sensorId, client, rule, report, mail } = await customer.fridge();
    const { id: ruleId } = await customer.create('rules', rule);
    await customer.create('maintenance-windows', {
      name: 'Later',
      scope: 'company',
      startsAt: '2999-01-01T00:00:00Z',
    });
    const site = await customer.create('sites', { name: 'Depot', timeZone: 'UTC' });
    await customer.create('invitations', { email: 'new@clinic.example', role: 'viewer' });
    await customer.create('api-keys', { name: 'Key', scopes: ['sites:read'] });
    await client.publishAsync(`tele/${gateway.code}/SENSOR`, 'not json');
    await customer.create('contacts', { name: 'Sample', email: 'contact@clinic.example' });
    await customer.create('webhooks', { name: 'Never called', url: 'https://hooks.example/' });
    const recipients = [
      { type: 'member', id: (await customer.call('GET', '/auth/v1/user')).body.id, channels: ['inapp'] },
    ];
    const scenario = await customer.create('scenarios', { name: 'All', timeZone: 'UTC', recipients });
    await report(9);
    await expect.poll(mail).toHaveLength(1);
    await expect.poll(() => customer.list('inbox')).toHaveLength(1);
    const command = await customer.create('commands', { type: 'status', gatewayId: gateway.id });
    await customer.call('POST', '/storage/v1/bucket', { name: 'plans' });
    await customer.call('POST', '/storage/v1/object/plans/a/b.json', {});
    const screen = await customer.create('screens', { name: 'Hall', language: 'en', sensorIds: [sensorId] });
    const saved = await customer.create('reports', {
      name: 'Alarms',
      type: 'alarms',
      period: { type: 'last', days: 2 },
      language: 'en',
    });
    const { body: run } = await customer.call('POST', `/api/v1/reports/${saved.id}/runs`, {});
    await expect.poll(() => customer.list(`reports/${saved.id}/runs`)).toMatchObject([{ state: 'done' }]);
    const { subscription } = await subscribe(stack, customer, stranger);
    const names = {
      reference: `${subscription.companyId}-${subscription.id}`,
      code: screen.code,
      bucket: 'plans',
      path: 'a/b.json',
      kind: 'legal',
      slug: 'privacy',
    };
    const ids: Record<string, string> = {
      getTicket: (await customer.create('tickets', { subject: 'Help', text: 'Please' })).id,
      getScreen: screen.id,
      getReport: saved.id,
      listReportRuns: saved.id,
      getReportRun: run.id,
      getReportDocument: run.id,
      getSensor: sensorId,
      getCommand: command.id,
      getScenario: scenario.id,
      getRule: ruleId,
      getAlarm: (await customer.list('alarms'))[0].id,
    };
    const queries: Record<string, string> = {
      getChart: `sensorId=${sensorId}&kind=Temperature&from=2026-01-01T00:00:00Z&to=2026-01-02T00:00:00Z`,
      getWeather: `siteId=${site.id}`,
      getRetentionImpact: 'days=30',
      listPublications: 'kind=faq&language=tr',
      getPublication: 'language=tr',
    };

    for (const [name, route] of allRoutes.filter(
      ([name, { method, access, response }]) =>
        method === 'GET' && response && access !== 'staff' && !NEED_MORE_SET_UP.includes(name),
    )) {
      const params: Record<string, string> = { ...names, id: ids[name] ?? gateway.id };
      const { body } = await customer.call(
        'GET',
        `${route.path.replaceAll(/\{(\w+)\}/g, (_, key) => params[key]!)}?${queries[name] ?? `gatewayId=${gateway.id}`}`,
      );
      expect({ name, body }).toEqual({ name, body: route.response!.parse(body) });
      expect({ name, items: body.items }).not.toEqual({ name, items: [] });
    }
  });
});

describe("another company's data", () => {
  it('cannot be read, and no rule can point at it', async () => {
    const { gateway, rule, report, mail } = await customer.fridge();
    const { id: ruleId } = await customer.create('rules', rule);
    await report(9);
    await expect.poll(mail).toHaveLength(1);

    const lists = ['sensors', 'readings', 'readings/latest', 'rejections'].map(
      (list) => `${list}?gatewayId=${gateway.id}`,
    );
    for (const path of [`gateways/${gateway.id}`, ...lists]) {
      expect((await stranger.call('GET', `/api/v1/${path}`)).body).toMatchObject({
        status: 404,
        code: 'gateway_not_found',
      });
    }
    for (const path of [
      'gateways',
      'sensors',
      'readings/latest',
      'rules?scope=sensor',
      'maintenance-windows',
      'alarms',
      `alarms?ruleId=${ruleId}`,
      'deliveries',
    ]) {
      expect(await stranger.list(path)).toEqual([]);
    }
    expect((await stranger.call('POST', '/api/v1/rules', rule)).body.code).toBe('sensor_not_found');
    const [company] = await customer.list('companies');
    expect(
      (await stranger.call('GET', '/api/v1/gateways', undefined, { 'x-company-id': company.id })).status,
    ).toBe(404);
  });
});

describe('the API behind edge', () => {
  it('honours Idempotency-Key', async () => {
    const register = () =>
      customer.call('POST', '/api/v1/gateways', { name: 'Once' }, { 'idempotency-key': 'once' });

    expect(await register()).toEqual(await register());

    expect(
      (await customer.list('gateways')).filter(({ name }: { name: string }) => name === 'Once'),
    ).toHaveLength(1);
  });

  it.each([
    { expect: '100-continue' },
    { 'keep-alive': 'timeout=5' },
    { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' },
  ])('serves a client that sends %j', async (extra) => {
    const headers = {
      ...extra,
      authorization: `Bearer ${customer.token}`,
      'content-type': 'application/json',
    };
    const sent = request(`${stack.info.url}/api/v1/gateways?note=/../`, {
      method: 'POST',
      headers,
      agent: false,
    });

    const [response] = await once(sent.end('{"name":"Odd client"}'), 'response');

    expect(response.resume().statusCode).toBe(201);
  });

  it('carries a file of the largest size to storage-js and back, and refuses one byte more', async () => {
    const storage = new StorageClient(`${stack.info.url}/storage/v1`, {
      authorization: `Bearer ${customer.token}`,
    });
    await storage.createBucket('large');
    const files = storage.from('large');
    const content = new Uint8Array(MAX_FILE_BYTES).fill(7);

    expect((await files.upload('şubat/v1..2 son.bin', new Blob([content]))).error).toBeNull();

    expect((await files.download('şubat/v1..2 son.bin')).data?.size).toBe(MAX_FILE_BYTES);
    await storage.updateBucket('large', { public: false, allowedMimeTypes: ['application/*'] });
    expect((await files.upload('a.png', new Blob([content], { type: 'image/png' }))).error).toMatchObject({
      status: 415,
    });
    expect((await files.upload('more.bin', new Blob([content, 'x']))).error).toMatchObject({ status: 413 });
  });

  it('sets a PDF from its bundle', async () => {
    const [deck] = await customer.list('publications?kind=presentation&language=en');

    const [firstPage] = await pagesOfPdf(
      await (await fetch(stack.info.url + deck.downloadUrl)).arrayBuffer(),
    );

    expect(firstPage).toContain(deck.title);
  });

  it("stores a demo request with the client's own address, whatever it claims", async () => {
    const body = { name: 'Sample', email: 'a@clinic.example', phone: '5550000000', message: 'x'.repeat(20) };
    const claims = { 'x-forwarded-for': '192.0.2.1', 'x-valvur-client': '192.0.2.2' };

    await customer.call('POST', '/api/v1/demo-requests', body, claims);

    expect(await stranger.list('admin/demo-requests')).toMatchObject([{ clientAddress: '127.0.0.1' }]);
  });

  it('pages lists newest first', async () => {
    for (const name of ['One', 'Two', 'Three']) await customer.register(name);

    const { body: first } = await customer.call('GET', '/api/v1/gateways?limit=2');

    expect(first.items).toMatchObject([{ name: 'Three' }, { name: 'Two' }]);
    expect(await customer.list(`gateways?limit=1&cursor=${first.nextCursor}`)).toMatchObject([
      { name: 'One' },
    ]);
  });

  it.each([
    ['GET', '/api/v1/gateways?limit=1001', undefined, 'invalid_request'],
    ['GET', '/api/v1/gateways?cursor=nonsense', undefined, 'invalid_request'],
    [
      'GET',
      `/api/v1/readings?gatewayId=${crypto.randomUUID()}&from=0000-01-01T00:00:00Z`,
      undefined,
      'invalid_request',
    ],
    ['GET', '/api/v1/gateways/..%2f..%2fhealthz', undefined, 'not_found'],
    ['GET', '/storage/v1/x%5c..%5c..%5c..%5chealthz', undefined, 'not_found'],
    ['GET', '/api/v1/unknown', undefined, 'not_found'],
    ['GET', '/missing.js', undefined, 'not_found'],
    ['GET', '/remotes/dashboard/', undefined, 'not_found'],
    ['GET', '/remotes/dashboard/..%2fpackage.json', undefined, 'not_found'],
    ['POST', '/api/v1/gateways', { name: 'nul\0' }, 'invalid_request'],
    ['POST', '/api/v1/gateways', { name: 'x'.repeat(1024 * 1024) }, 'body_too_large'],
    ['POST', '/api/v1/gateways', { name: 'Sited', siteId: crypto.randomUUID() }, 'site_not_found'],
    ['GET', `/api/v1/readings?gatewayId=${crypto.randomUUID()}&from=yesterday`, undefined, 'invalid_request'],
  ])('refuses %s %s with a problem', async (method, path, body, code) => {
    expect((await customer.call(method, path, body)).body.code).toBe(code);
  });

  it('shows its documentation with no outside request and no policy violation', async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

    await page.goto(`${stack.info.url}/api/docs`);
    // A list this long is drawn only as it scrolls into view.
    const operation = page.getByText(routes.createRule.summary);
    await page.locator('.opblock').first().waitFor();
    await expect
      .poll(async () => {
        await page.mouse.wheel(0, 500);
        return operation.count();
      })
      .toBe(1);
    await operation.click();
    await page.getByText('Idempotency-Key').first().waitFor();

    expect(faults).toEqual([]);
  });
});

describe('the realtime websocket', () => {
  it("carries a company's values and changes to that company alone", async () => {
    const { gateway, sensorId, report } = await customer.fridge();
    const subscriptions = [
      { type: 'subscribe', id: 'values', topic: { name: 'readings', gatewayId: gateway.id } },
      { type: 'subscribe', id: 'changes', topic: { name: 'changes' } },
    ];
    const own = await watch(stack, { type: 'auth', token: customer.token }, ...subscriptions);
    const other = await watch(stack, { type: 'auth', token: stranger.token }, ...subscriptions);
    await Promise.all([own.settle(), other.settle()]);

    await report(6.5);
    await customer.register();

    await expect
      .poll(() => own.received)
      .toEqual(
        expect.arrayContaining([
          { type: 'readings', id: 'values', items: [expect.objectContaining({ sensorId, value: 6.5 })] },
          {
            type: 'changes',
            id: 'changes',
            eventTypes: expect.arrayContaining(['devices.gateway.registered']),
          },
        ]),
      );
    await other.settle();
    expect(other.received.map(({ type }) => type)).toEqual([
      'ready',
      'subscribed',
      'subscribed',
      'pong',
      'pong',
    ]);
  });

  it("carries a screen's own values and nothing else, until its code is replaced", async () => {
    const { gateway, client, sensorId, report } = await customer.fridge();
    const screen = await customer.create('screens', { name: 'Hall', language: 'en', sensorIds: [sensorId] });
    const { received, closed } = await watch(
      stack,
      { type: 'display', code: screen.code },
      { type: 'subscribe', id: 'more', topic: { name: 'readings' } },
      { type: 'auth', token: customer.token },
    );
    expect((await closed)[0]).toBe(4401);
    expect(received.filter(({ type }) => type === 'error')).toHaveLength(2);
    const wall = await watch(stack, { type: 'display', code: screen.code });
    await expect.poll(() => wall.received).toMatchObject([{ type: 'display', state: { name: 'Hall' } }]);

    await client.publishAsync(`tele/${gateway.code}/SENSOR`, JSON.stringify({ AM2301: { Humidity: 40 } }));
    await report(6.5);

    await expect
      .poll(() => wall.received.filter(({ type }) => type !== 'display'))
      .toContainEqual({
        type: 'readings',
        id: 'display',
        items: [expect.objectContaining({ sensorId, value: 6.5 })],
      });
    expect(JSON.stringify(wall.received)).not.toMatch(/Humidity|changes/);
    await customer.call('POST', `/api/v1/screens/${screen.id}/code`);
    expect((await wall.closed)[0]).toBe(4404);
  });

  it('drops a browser that has stalled, and goes on serving the others', async () => {
    const [{ id: companyId }] = await customer.list('companies');
    const gatewayId = crypto.randomUUID();
    const messages = [
      { type: 'auth', token: customer.token },
      { type: 'subscribe', id: 'values', topic: { name: 'readings', gatewayId } },
    ];
    const [stalled, healthy] = [await watch(stack, ...messages), await watch(stack, ...messages)];
    await Promise.all([stalled.settle(), healthy.settle()]);
    const operator = await connectNats(natsOptionsOf(stack.info.natsUrl));
    onTestFinished(() => operator.close());

    // About 30 MB in all: more than edge's limit and the kernel's buffers together.
    stalled.socket.pause();
    for (let round = 1; round <= 15; round++) {
      const readings = Array.from({ length: 2_000 }, (_, n) => ({
        sensorId: String(n).padEnd(1_000),
        value: round,
      }));
      operator.publish(subjects.liveReadings(companyId, null, gatewayId), JSON.stringify(readings));
      await expect.poll(() => healthy.received.filter(({ type }) => type === 'readings').length).toBe(round);
    }
    stalled.socket.resume();

    expect((await stalled.closed)[0]).toBe(1006);
    expect(stalled.received.length).toBeLessThan(healthy.received.length);
  });

  it('refuses a subscription before sign-in, and closes on a bad token', async () => {
    const { received, closed } = await watch(
      stack,
      { type: 'subscribe', id: 'early', topic: { name: 'changes' } },
      { type: 'nonsense' },
      { type: 'auth', token: 'forged' },
    );

    expect((await closed)[0]).toBe(4401);
    expect(received.map(({ code }) => code)).toEqual([
      'unauthenticated',
      'invalid_request',
      'unauthenticated',
    ]);
  });
});
