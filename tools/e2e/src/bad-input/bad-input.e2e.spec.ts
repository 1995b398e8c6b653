import { jetstream } from '@nats-io/jetstream';
import { connect as connectNats } from '@nats-io/transport-node';
import { type RouteContract, routes, type ServiceName, SERVICES } from '@valvur/contracts';
import type { StackInfo, TestStack } from '@valvur/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { type Customer, signInAsStranger, withBearer } from '../test/customer.ts';
import { operationsIn } from './operations.ts';
import { inWorkingOrder } from './order.ts';
import { peakMemoryOf } from './peak-memory.ts';
import { isSuccess, Prober } from './prober.ts';
import { sendOversized } from './send-oversized.ts';
import { furnish } from './test/furnish.ts';
import { errorsLoggedBy, HEAP_CAP } from './test/health.ts';
import { type Product, startWithStandIns } from './test/stand-ins.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const OVERSIZED = 256 * MIB;

/** Nearly all that the broker carries. */
const LARGEST_MESSAGE = 7 * MIB;

const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);
const DEPTH = Number(process.env.BAD_INPUT_DEPTH ?? 1);
const REQUESTS_PER_FIELD = 0.3 * DEPTH;

/** The others need what a generator cannot make, such as a provider's signature or a code that came by SMS. */
const LEAST_SHARE_THAT_SUCCEEDS = 0.93;

let product: Product;
let stack: TestStack;
beforeAll(async () => {
  product = await startWithStandIns(HEAP_CAP);
  stack = product.stack;
});
afterAll(() => product.stop());

describe('past a limit', () => {
  // Staff, with a company apart from the one that the generated requests use.
  let customer: Customer;
  beforeAll(async () => {
    customer = await signInAsStranger(stack);
    await customer.call('POST', '/storage/v1/bucket', { name: 'large' });
  });

  function expectUnharmed(pids: StackInfo['pids'], peaks: number[]) {
    const hasGrown = (service: ServiceName, index: number) =>
      peakMemoryOf(pids[service]!) - peaks[index]! > OVERSIZED / 2;
    expect(stack.info.pids).toEqual(pids);
    expect(SERVICES.filter(hasGrown)).toEqual([]);
    expect(errorsLoggedBy(stack)).toEqual([]);
  }

  beforeEach(() => {
    const { pids } = stack.info;
    const peaks = SERVICES.map((service) => peakMemoryOf(pids[service]!));
    return () => expectUnharmed(pids, peaks);
  });

  async function asNewGateway() {
    const { mqtt } = await customer.register();
    return `Basic ${btoa(`${mqtt.username}:${mqtt.password}`)}`;
  }

  describe.each([
    ['with its length', false],
    ['in chunks', true],
  ])('a body of 256 MiB, sent %s,', (_, chunked) => {
    it.each([
      ['JSON', '/api/v1/gateways', 'application/json', 1 * MIB],
      ['a SenML pack', '/api/v1/ingest/senml', 'application/senml+json', 256 * KIB],
      ['an import', '/api/v1/gateway-imports', 'text/csv', 10 * MIB],
      ['a file', '/storage/v1/object/large/file.bin', 'application/octet-stream', 50 * MIB],
    ])('is refused as %s before the rest is sent', async (_what, path, type, limit) => {
      const authorization = path.includes('ingest') ? await asNewGateway() : `Bearer ${customer.token}`;
      const headers = { 'content-type': type, authorization };
      const url = new URL(path, stack.info.url);

      const { answer, sentBeforeAnswer } = await sendOversized({ url, headers, bytes: OVERSIZED, chunked });

      expect(answer).toMatch(new RegExp(`^HTTP/1.1 413 .*The limit is ${limit} bytes`, 's'));
      expect(sentBeforeAnswer).toBeLessThan(OVERSIZED);
    });
  });

  it('a JSON body of exactly the limit is taken in chunks too', async () => {
    const response = await fetch(`${stack.info.url}/api/v1/gateways`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${customer.token}` },
      body: new Blob(['{"name":"Padded"}'.padStart(MIB)]).stream(),
      duplex: 'half',
    });

    expect(await response.json()).toMatchObject({ name: 'Padded' });
  });

  it.each(['application/octet-stream', 'text/plain'])(
    'a large body sent as %s in place of JSON is told so',
    async (type) => {
      for (let attempt = 0; attempt < 10; attempt++) {
        const { body } = await customer.call('POST', '/api/v1/gateways', 'x'.repeat(1_000_000), {
          'content-type': type,
        });

        expect(body).toMatchObject({ code: 'unsupported_media_type' });
      }
    },
  );

  it('no list gives a page of more than 1,000', async () => {
    const lists = Object.values<RouteContract>(routes).filter(({ query }) => query?.shape.limit);
    expect(lists.length).toBeGreaterThan(30);

    for (const { path } of lists) {
      const { status, text } = await customer.call(
        'GET',
        `${path.replace('{id}', crypto.randomUUID())}?limit=1000000`,
      );

      expect({ path, status, text }).toEqual({
        path,
        status: 400,
        text: expect.stringMatching(/limit: .*<=1000\b/),
      });
    }
  });

  it('a megabyte of faulty items is refused, even from a stranger', async () => {
    const numbers = Array.from({ length: 340_000 }, () => ({}));

    const { body } = await withBearer(stack, '').call('POST', '/api/v1/sms-reports/netgsm', { numbers });

    expect(body).toMatchObject({ code: 'invalid_request' });
  });

  describe('a gateway', () => {
    async function nativeGateway() {
      const { id, nats, mqtt } = await customer.register();
      const login = { user: mqtt.username, pass: mqtt.password, inboxPrefix: nats.inboxPrefix };
      const connection = await connectNats({ servers: nats.url, ...login, reconnect: false });
      onTestFinished(() => connection.close());
      const send = (subject: string, body: string) =>
        jetstream(connection).publish(`${nats.subjectPrefix}.${subject}`, body, { timeout: 30_000 });
      const rejections = () => customer.list(`rejections?gatewayId=${id}`);
      return { id, send, rejections };
    }
    const packOf = (count: number, record: (index: number) => object) =>
      JSON.stringify(Array.from({ length: count }, (_, index) => record(index)));

    it.each([
      { limit: '262144 bytes', reason: 'too_large', subject: 'senml', body: '[]'.padEnd(LARGEST_MESSAGE) },
      {
        limit: '2097152 bytes',
        reason: 'too_large',
        subject: 'zigbee2mqtt.bridge.devices',
        body: '[]'.padEnd(LARGEST_MESSAGE),
      },
      {
        limit: '16 levels',
        reason: 'too_deep',
        subject: 'tele.SENSOR',
        body: `${'{"a":'.repeat(40_000)}1${'}'.repeat(40_000)}`,
      },
      {
        limit: '10000 readings',
        reason: 'too_many_readings',
        subject: 'senml',
        body: packOf(14_000, (index) => (index === 0 ? { bn: 'a', bu: 'Cel', v: 1 } : { t: -index, v: 1 })),
      },
    ])('is told that the limit is $limit', async ({ limit, reason, subject, body }) => {
      const { send, rejections } = await nativeGateway();

      await expect(send(subject, body)).rejects.toThrow(`The limit is ${limit}`);

      await expect.poll(rejections).toMatchObject([{ reason, count: 1 }]);
    });

    it('is told that the limit is 50 messages a second', async () => {
      const { send } = await nativeGateway();
      // One this large counts as 32, so a hundred use up what it may send at once.
      const large = packOf(1, () => ({ n: 'probe', u: 'Cel', v: 4 })).padEnd(250 * KIB);

      async function flood() {
        for (let sent = 0; sent < 500; sent++) await send('senml', large);
      }

      await expect(flood()).rejects.toThrow('The limit is 50 messages a second');
    });

    it('keeps 1,000 sensors of 5,000, and the rest are counted', async () => {
      const { id, send, rejections } = await nativeGateway();

      await send(
        'senml',
        packOf(5_000, (index) => ({ n: `probe-${index}`, u: 'Cel', v: 4 })),
      );

      await expect.poll(rejections).toMatchObject([{ reason: 'too_many_sensors', count: 4_000 }]);
      const { body: page } = await customer.call('GET', `/api/v1/readings?gatewayId=${id}&limit=1000`);
      expect([page.items.length, page.nextCursor]).toEqual([1_000, null]);
    });
  });
});

it(
  'every operation answers generated requests, good and bad, with no fault',
  { timeout: 300_000 * DEPTH },
  async ({ annotate }) => {
    const { pids } = stack.info;
    const operations = operationsIn(await (await fetch(`${stack.info.url}/api/openapi.json`)).text());
    const prober = new Prober(await furnish(product), SEED);

    for (const operation of operations.filter(({ method }) => method === 'GET')) await prober.read(operation);
    for (const operation of inWorkingOrder(operations)) await prober.probe(operation, REQUESTS_PER_FIELD);

    const { statuses, faults } = prober;
    const refusedAlways = [...statuses].filter(([, all]) => !all.some(isSuccess)).map(([id]) => id);
    await annotate(`${[...statuses.values()].flat().length} requests to ${statuses.size} operations`);
    await annotate(`None succeeded for ${refusedAlways.join(', ')}`);
    expect.soft(faults).toEqual([]);
    expect.soft(errorsLoggedBy(stack)).toEqual([]);
    expect.soft(stack.info.pids).toEqual(pids);
    expect.soft([...statuses.keys()].sort()).toEqual(Object.keys(routes).sort());
    expect(1 - refusedAlways.length / operations.length).toBeGreaterThan(LEAST_SHARE_THAT_SUCCEEDS);
  },
);
