import { exec } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { connect as connectNats, headers } from '@nats-io/transport-node';
import type { RegisteredGateway } from '@valvur/contracts';
import { mosquittoPub, natsOptionsOf, startStack, type TestStack } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connect, type Customer, logOf, signIn } from './test/customer.ts';

let stack: TestStack;
let customer: Customer;
beforeAll(async () => {
  stack = await startStack({ env: { MAX_MESSAGE_BURST: '200', FLOOD_MESSAGES: '1000' } });
  customer = await signIn(stack);
});
afterAll(() => stack.stop());

const pack = (v: number, more = {}) => JSON.stringify([{ n: 'probe', u: 'Cel', v, ...more }]);
const valuesOf = async ({ id }: RegisteredGateway) =>
  (await customer.list(`readings?gatewayId=${id}`)).map(({ value }: { value: number }) => value);
const rejectionsOf = ({ id }: RegisteredGateway) => customer.list(`rejections?gatewayId=${id}`);
const sensorsOf = ({ id }: RegisteredGateway) => customer.list(`sensors?gatewayId=${id}`);
const keysOf = async (gateway: RegisteredGateway) =>
  (await sensorsOf(gateway)).map(({ key }: { key: string }) => key);

async function post({ senmlUrl, mqtt }: RegisteredGateway, body: string, more: Record<string, string> = {}) {
  const authorization = `Basic ${btoa(`${mqtt.username}:${mqtt.password}`)}`;
  const response = await fetch(senmlUrl, { method: 'POST', body, headers: { authorization, ...more } });
  return { status: response.status, text: await response.text() };
}

async function connectNatively({ nats, mqtt }: RegisteredGateway) {
  const login = { user: mqtt.username, pass: mqtt.password, inboxPrefix: nats.inboxPrefix };
  const connection = await connectNats({ servers: nats.url, ...login, reconnect: false });
  onTestFinished(() => connection.close());
  return connection;
}

describe('the set-up commands', () => {
  it.each(['mqtt', 'http'] as const)('send a reading as they are, over %s', async (way) => {
    const gateway = await customer.register();
    const PATH = `${dirname(await mosquittoPub())}:${process.env.PATH}`;

    await promisify(exec)(gateway.setup[way], { env: { PATH } });

    await expect.poll(() => valuesOf(gateway)).toEqual([21.5]);
  });
});

describe('MQTT topics that users name', () => {
  it('bring Zigbee2MQTT devices and nested Tasmota reports', async () => {
    const gateway = await customer.register();
    const client = await connect(gateway);

    await client.publishAsync(`zigbee2mqtt/${gateway.code}/depo/dış_kapı`, '{"contact":true}');
    await client.publishAsync(`zigbee2mqtt/${gateway.code}/rack.2`, '{"power":296}');
    await client.publishAsync(`tele/${gateway.code}/4A2B/SENSOR`, '{"Device":"0x4A2B","Temperature":19}');
    await client.publishAsync(`senml/${gateway.code}`, pack(3));

    await expect.poll(() => keysOf(gateway)).toEqual(['0x4A2B', 'depo/dış_kapı', 'probe', 'rack.2']);
  });

  it("cannot stop anyone, speak in another's name, or claim another's message id", async () => {
    const [bystander, gateway] = [await customer.register(), await customer.register()];
    const client = await connect(gateway);
    const names = [
      'cold\troom',
      'cold\r\n\r\n',
      'cold\r\n\u00e7:\u0001\r\n',
      `x\r\nNats-Msg-Id:${bystander.code}:1\r\nA:`,
      `x\r\nNats-Subject:senml.${bystander.code}\r\nA:`,
      '*',
      '>',
    ];
    for (const name of names) {
      for (const body of ['', '{"temperature":99}']) {
        await client.publishAsync(`zigbee2mqtt/${gateway.code}/${name}`, body, { qos: 1 });
      }
    }
    await client.publishAsync(`zigbee2mqtt/${gateway.code}/plain`, '{"temperature":4}', { qos: 1 });
    await expect.poll(() => keysOf(gateway)).toContain('plain');
    await post(bystander, pack(6), { 'idempotency-key': '1' });

    await expect.poll(() => valuesOf(bystander)).toEqual([6]);
    expect(await rejectionsOf(gateway)).toContainEqual(expect.objectContaining({ reason: 'bad_topic' }));
    expect(logOf(stack, 'telemetry').filter(({ level }) => level !== 'info')).toEqual([]);
  });

  it('follow a Zigbee2MQTT rename, whichever of the list and the next report comes first', async () => {
    const gateway = await customer.register();
    const client = await connect(gateway);
    const send = (topic: string, body: unknown) =>
      client.publishAsync(`zigbee2mqtt/${gateway.code}/${topic}`, JSON.stringify(body));
    const list = async (name: string) => {
      await send('bridge/devices', [
        { ieee_address: '0x00124b0000000001', friendly_name: name, type: 'EndDevice' },
      ]);
      const logged = async () =>
        JSON.stringify(await customer.list(`gateway-messages?gatewayId=${gateway.id}`));
      await expect.poll(logged).toContain(`friendly_name\\":\\"${name}`);
    };
    await list('first');
    await send('first', { temperature: 1 });
    await expect.poll(() => keysOf(gateway)).toEqual(['first']);
    const [{ id }] = await sensorsOf(gateway);

    await list('second');
    await send('second', { temperature: 2 });
    await send('third', { temperature: 3 });
    await expect.poll(() => keysOf(gateway)).toEqual(['second', 'third']);
    await list('third');

    await expect.poll(() => sensorsOf(gateway)).toMatchObject([{ id, key: 'third', name: 'third' }]);
    await expect
      .poll(() => customer.list(`readings?gatewayId=${gateway.id}&sensorId=${id}`))
      .toMatchObject([{ value: 1 }, { value: 2 }, { value: 3 }]);
  });
});

describe('HTTP', () => {
  it('stores a repeated message once, and keeps the good values of a faulty pack', async () => {
    const gateway = await customer.register();
    const faulty = JSON.stringify([
      { n: 'probe', u: 'Cel', v: 2 },
      { n: 'air', u: '%RH', v: 400 },
    ]);

    for (const body of [pack(1), pack(1)]) await post(gateway, body, { 'idempotency-key': 'a' });
    expect(await post(gateway, faulty)).toMatchObject({ status: 202 });

    await expect.poll(() => valuesOf(gateway)).toEqual([1, 2]);
    await expect
      .poll(() => customer.list(`gateway-messages?gatewayId=${gateway.id}&faulty=true`))
      .toMatchObject([{ excerpt: faulty, readings: 1, faults: [{ reason: 'out_of_range', sensor: 'air' }] }]);
  });

  it('refuses what it cannot use, says why, and counts it', async () => {
    const gateway = await customer.register();
    const wrong = { ...gateway, mqtt: { ...gateway.mqtt, password: 'wrong' } };

    expect(await post(wrong, pack(1))).toMatchObject({ status: 401 });
    expect(await post(gateway, '[{')).toMatchObject({
      status: 400,
      text: expect.stringContaining('not JSON'),
    });
    expect(await post(gateway, pack(1, { vs: 'x'.repeat(256 * 1024) }))).toMatchObject({
      status: 413,
      text: expect.stringContaining('262144'),
    });

    const reasons = async () =>
      (await rejectionsOf(gateway)).map(({ reason }: { reason: string }) => reason).sort();
    await expect.poll(reasons).toEqual(['not_json', 'too_large']);
    expect(await valuesOf(gateway)).toEqual([]);
  });

  it('takes a late reading for backfill even after a change made intake reload the gateway', async () => {
    const { gateway, sensorId, report, rule } = await customer.fridge();
    const { id: ruleId } = await customer.create('rules', rule);
    await post(gateway, pack(1));
    await expect.poll(() => keysOf(gateway)).toEqual(['DS18B20', 'probe']);
    const probe = (await sensorsOf(gateway)).find(({ id }: { id: string }) => id !== sensorId);
    const calibrations = [{ kind: 'Temperature', scale: 1, offset: 1 }];
    await customer.call('PATCH', `/api/v1/sensors/${probe.id}`, { calibrations });
    // The offset shows that the reload has happened.
    await expect.poll(() => post(gateway, pack(1)).then(() => valuesOf(gateway))).toContain(2);

    await post(gateway, pack(30, { n: 'DS18B20', t: -3600 }));
    await report(9);

    await expect.poll(() => customer.list(`alarms?ruleId=${ruleId}`)).toMatchObject([{ value: 9 }]);
  });

  it('stores a late reading, which neither replaces the latest value nor raises an alarm', async () => {
    const gateway = await customer.register();
    await post(gateway, pack(5));
    await expect.poll(() => sensorsOf(gateway)).toHaveLength(1);
    const [{ id: sensorId }] = await sensorsOf(gateway);
    const condition = { type: 'above', value: 8 };
    const rule = await customer.create('rules', {
      name: 'Warm',
      sensorId,
      kind: 'Temperature',
      condition,
      actions: [],
    });

    await post(gateway, pack(20, { t: -3600 }));
    await expect.poll(() => valuesOf(gateway)).toEqual([20, 5]);
    expect(await customer.list(`readings/latest?sensorIds=${sensorId}`)).toMatchObject([{ value: 5 }]);
    await post(gateway, pack(9));

    await expect.poll(() => customer.list(`alarms?ruleId=${rule.id}`)).toMatchObject([{ value: 9 }]);
  });
});

describe('native NATS', () => {
  it("is acknowledged by JetStream, and no gateway's message id collides with another's", async () => {
    const gateways = [await customer.register(), await customer.register()];

    for (const gateway of gateways) {
      const client = jetstream(await connectNatively(gateway));
      const send = () => client.publish(`${gateway.nats.subjectPrefix}.senml`, pack(4), { msgID: 'same' });
      expect(await send()).toMatchObject({ stream: 'UPLINKS', duplicate: false });
      expect(await send()).toMatchObject({ duplicate: true });
      await client.publish(`${gateway.nats.subjectPrefix}.tele.SENSOR`, '{"AM2301":{"Temperature":7}}');
      await expect(client.publish(`${gateway.nats.subjectPrefix}.senml`, '[')).rejects.toThrow('not JSON');

      await expect.poll(() => valuesOf(gateway)).toEqual([4, 7]);
    }
  });

  it('affects nobody else with its subjects, reply subjects or headers', async () => {
    const [victim, gateway] = [await customer.fridge(), await customer.register()];
    const heard: string[] = [];
    victim.client.on('message', (topic) => heard.push(topic));
    await victim.client.subscribeAsync(`cmnd/${victim.gateway.code}/#`);
    const connection = await connectNatively(gateway);
    const door = `${gateway.nats.subjectPrefix}.senml`;
    const rollup = headers();
    rollup.set('Nats-Rollup', 'all');
    rollup.set('Nats-Subject', `senml.${victim.gateway.code}`);

    for (const code of [gateway.code, victim.gateway.code]) {
      connection.publish(`tele.${code}.SENSOR`, '{"DS18B20":{"Temperature":99}}');
    }
    connection.publish(`in.${victim.gateway.code}.senml`, pack(99));
    for (const reply of [
      '$JS.API.STREAM.PURGE.UPLINKS',
      `cmnd.${victim.gateway.code}.Power1`,
      `tele.${victim.gateway.code}.SENSOR`,
      `reply.${victim.gateway.code}.1`,
      `admitted.${victim.gateway.code}.message`,
    ]) {
      connection.publish(door, pack(99), { reply });
    }
    await connection.request(door, pack(1), { headers: rollup, timeout: 5000 });

    await expect.poll(() => valuesOf(gateway)).toEqual([1]);
    await victim.report(6);
    await expect.poll(victim.history).toEqual([5, 6]);
    expect(heard).toEqual([]);
    expect(await rejectionsOf(victim.gateway)).toEqual([]);
    const operator = await connectNats(natsOptionsOf(stack.info.natsUrl));
    onTestFinished(() => operator.close());
    expect((await (await jetstreamManager(operator)).streams.info('UPLINKS')).state.first_seq).toBe(1);
  });

  it('cannot break the door with characters that a client library would refuse', async () => {
    const gateway = await customer.register();
    const { hostname, port } = new URL(gateway.nats.url);
    const socket = connectTcp(Number(port), hostname);
    onTestFinished(() => void socket.destroy());
    await once(socket, 'data');
    const door = `${gateway.nats.subjectPrefix}.senml`;
    const publish = (line: string, body: string) => `PUB ${line} ${body.length}\r\n${body}\r\n`;

    socket.write(
      `CONNECT ${JSON.stringify({ user: gateway.code, pass: gateway.mqtt.password, headers: true })}\r\n`,
    );
    socket.write(publish(`${door} ${gateway.nats.inboxPrefix}.a\rb`, pack(1)));
    socket.write(publish(`${door}.a\rb`, pack(2)));
    socket.write(`HPUB ${door} 7 ${7 + pack(3).length}\r\n\0\r\n:\u0001\r\n${pack(3)}\r\n`);
    socket.write(publish(door, pack(4)));

    await expect.poll(() => valuesOf(gateway)).toContain(4);
    expect(logOf(stack, 'telemetry').filter(({ level }) => level !== 'info')).toEqual([]);
  });
});

describe('a flooding gateway', () => {
  it('is throttled and flagged, then cut off and refused, while others go on', async () => {
    const [flooder, bystander] = [await customer.fridge(), await customer.fridge()];
    const gatewayNow = async () =>
      (await customer.call('GET', `/api/v1/gateways/${flooder.gateway.id}`)).body;
    const flood = (count: number) => {
      for (let sent = 0; sent < count; sent++) {
        flooder.client.publish(`tele/${flooder.gateway.code}/SENSOR`, '{"DS18B20":{"Temperature":5}}');
      }
    };

    flood(600);
    await expect.poll(gatewayNow).toMatchObject({ throttled: true, refusedUntil: null });
    await expect.poll(() => rejectionsOf(flooder.gateway)).toMatchObject([{ reason: 'rate_limited' }]);
    flooder.client.on('error', () => undefined);
    flood(2000);
    await bystander.report(6);

    await expect.poll(bystander.history).toEqual([5, 6]);
    await expect.poll(() => flooder.client.connected).toBe(false);
    await expect(connect(flooder.gateway)).rejects.toThrow(/not authorized/i);
    expect(await gatewayNow()).toMatchObject({
      lastProblem: { reason: 'flooding' },
      refusedUntil: expect.any(String),
    });
  });

  it('is refused at the door before any acknowledgement, and all that was acknowledged is stored', async () => {
    const gateway = await customer.register();
    const client = jetstream(await connectNatively(gateway));

    const answers = await Promise.allSettled(
      Array.from({ length: 500 }, (_, index) =>
        client.publish(`${gateway.nats.subjectPrefix}.senml`, pack(index)),
      ),
    );

    const acknowledged = answers.filter(({ status }) => status === 'fulfilled').length;
    expect(answers).toContainEqual({ status: 'rejected', reason: expect.objectContaining({ status: 429 }) });
    await expect
      .poll(() => customer.list(`readings?gatewayId=${gateway.id}&limit=1000`))
      .toHaveLength(acknowledged);
    await expect.poll(() => rejectionsOf(gateway)).toMatchObject([{ count: 500 - acknowledged }]);
  });
});
