import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { connect as connectNats } from '@nats-io/transport-node';
import type { RegisteredGateway } from '@valvur/contracts';
import { mosquittoPub, natsOptionsOf, startStack, type TestStack } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connect, type Customer, logOf, signIn } from './test/customer.ts';

const CLIMATE = '{"AM2301":{"Temperature":21.5,"Humidity":48.0},"TempUnit":"C"}';

let stack: TestStack;
let customer: Customer;
beforeAll(async () => {
  stack = await startStack();
  customer = await signIn(stack);
});
afterAll(() => stack.stop());

async function publishWithMosquitto({ mqtt }: RegisteredGateway, topic: string, message: string) {
  const login = [
    '-h',
    mqtt.host,
    '-p',
    String(mqtt.port),
    '-i',
    mqtt.clientId,
    '-u',
    mqtt.username,
    '-P',
    mqtt.password,
  ];
  await promisify(execFile)(await mosquittoPub(), [...login, '-q', '1', '-t', topic, '-m', message]);
}

const latestOf = ({ id }: RegisteredGateway) => customer.list(`readings/latest?gatewayId=${id}`);

async function operatorConnection() {
  const operator = await connectNats(natsOptionsOf(stack.info.natsUrl));
  onTestFinished(() => operator.close());
  return operator;
}

describe('a registered gateway', () => {
  it('gets credentials, and set-up lines that its name cannot reach', async () => {
    const gateway = await customer.register('Depot; Reset 1');
    const { code, mqtt } = gateway;

    expect(mqtt).toMatchObject({ host: '127.0.0.1', port: stack.info.mqttPort, username: code });
    expect(gateway.setup.tasmota).toBe(
      `Backlog MqttHost 127.0.0.1; MqttPort ${mqtt.port}; MqttUser ${code}; MqttPassword ${mqtt.password}; ` +
        `MqttClient ${mqtt.clientId}; Topic ${code}; FullTopic %prefix%/%topic%/; TelePeriod 60; SetOption52 1`,
    );
    expect(gateway.setup.zigbee2mqtt).toContain(`base_topic: zigbee2mqtt/${code}`);
    const { body } = await customer.call('GET', `/api/v1/gateways/${gateway.id}`);
    expect(body).toMatchObject({ id: gateway.id, name: 'Depot; Reset 1', code, online: false });
    expect(JSON.stringify(body)).not.toContain(mqtt.password);
  });

  it('is heard through mosquitto_pub, and its sensors appear by themselves', async () => {
    const gateway = await customer.register();

    await publishWithMosquitto(gateway, `tele/${gateway.code}/SENSOR`, CLIMATE);

    const sensors = () => customer.list(`sensors?gatewayId=${gateway.id}`);
    await expect
      .poll(sensors)
      .toMatchObject([
        { key: 'AM2301', name: 'AM2301', category: 'weather', kinds: ['Temperature', 'Humidity'] },
      ]);
    const [{ id: sensorId }] = await sensors();
    await expect
      .poll(() => latestOf(gateway))
      .toMatchObject([
        { sensorId, kind: 'Temperature', value: 21.5, at: expect.stringMatching(/Z$/) },
        { sensorId, kind: 'Humidity', value: 48 },
      ]);
  });

  it('is online once heard, and offline by its last will', async () => {
    const gateway = await customer.register();
    const topic = `tele/${gateway.code}/LWT`;
    const client = await connect(gateway, {
      will: { topic, payload: Buffer.from('Offline'), qos: 1, retain: true },
    });
    const isOnline = async () => (await customer.call('GET', `/api/v1/gateways/${gateway.id}`)).body.online;

    await client.publishAsync(topic, 'Online', { retain: true });
    await expect.poll(isOnline).toBe(true);
    client.stream.destroy();

    await expect.poll(isOnline).toBe(false);
  });

  it('has its history by time range', async () => {
    const { gateway, report, history } = await customer.fridge();
    await report(6);
    await expect.poll(history).toEqual([5, 6]);
    const [, { at }] = await customer.list(`readings?gatewayId=${gateway.id}`);

    expect(await customer.list(`readings?gatewayId=${gateway.id}&from=${at}`)).toMatchObject([{ value: 6 }]);
    expect(await customer.list(`readings?gatewayId=${gateway.id}&to=${at}`)).toMatchObject([{ value: 5 }]);
  });
});

describe('bad input from a gateway', () => {
  it('is counted by reason and blocks nothing', async () => {
    const { gateway, client, report, history } = await customer.fridge();
    const topic = `tele/${gateway.code}/SENSOR`;

    await client.publishAsync(topic, 'this is not JSON');
    await client.publishAsync(topic, Buffer.from([0xff, 0x00, 0xfe]));
    await client.publishAsync(topic, '{"DS18B20":{"Temperature":null}}');
    await report(6);

    await expect.poll(history).toEqual([5, 6]);
    await expect
      .poll(() => customer.list(`rejections?gatewayId=${gateway.id}`))
      .toMatchObject([
        { reason: 'no_value', count: 1 },
        { reason: 'not_json', count: 2 },
      ]);
  });

  it('cannot stop anyone with an odd topic, in a message or in its will', async () => {
    const [bystander, gateway] = [await customer.fridge(), await customer.register()];
    const topicWith = (level: string) => `tele/${gateway.code}/${level}/SENSOR`;
    const client = await connect(gateway, {
      will: { topic: topicWith('last\twill'), payload: Buffer.from(CLIMATE) },
    });

    for (const level of ['cold\troom', 'cold\r\nroom', '*', '>']) {
      await client.publishAsync(topicWith(level), CLIMATE, { qos: 1 });
    }
    client.stream.destroy();
    await publishWithMosquitto(gateway, `tele/${gateway.code}/SENSOR`, CLIMATE);
    await bystander.report(6);

    await expect.poll(() => latestOf(gateway)).toHaveLength(2);
    await expect.poll(bystander.history).toEqual([5, 6]);
  });

  it('counts a second, different value of one series in one message, which no alarm may see', async () => {
    const { gateway, client, history } = await customer.fridge();
    const probe = (Temperature: number) => ({ Id: 'DS18B20', Temperature });

    await client.publishAsync(
      `tele/${gateway.code}/SENSOR`,
      JSON.stringify({ A: probe(6), B: probe(20), C: probe(6) }),
    );

    await expect
      .poll(() => customer.list(`rejections?gatewayId=${gateway.id}`))
      .toMatchObject([{ reason: 'conflicting_values', count: 1 }]);
    expect(await history()).toEqual([5, 6]);
  });

  it('is counted and not stored if it is over the size limit', async () => {
    const { gateway, client, report, history } = await customer.fridge();
    const oversized = JSON.stringify({ DS18B20: { Temperature: 99 }, padding: 'x'.repeat(256 * 1024) });

    await client.publishAsync(`tele/${gateway.code}/SENSOR`, oversized);
    await report(6);

    await expect.poll(history).toEqual([5, 6]);
    await expect
      .poll(() => customer.list(`rejections?gatewayId=${gateway.id}`))
      .toMatchObject([{ reason: 'too_large', count: 1 }]);
  });

  it('cannot fill the broker with retained messages', async () => {
    await connect(await customer.register());
    const operator = await operatorConnection();
    const retained = async () => (await operator.request('$JS.API.STREAM.INFO.$MQTT_rmsgs')).json();

    await expect.poll(retained).toMatchObject({ config: { max_bytes: 64 * 1024 * 1024 } });
  });
});

describe('the auth callout', () => {
  const refusalsOf = ({ code }: RegisteredGateway) =>
    logOf(stack, 'devices')
      .filter((line) => line.code === code)
      .map(({ refusal }) => refusal);

  it('refuses a wrong secret', async () => {
    const gateway = await customer.register();
    const wrong = { ...gateway, mqtt: { ...gateway.mqtt, password: 'not-the-secret' } };

    await expect(publishWithMosquitto(wrong, `tele/${gateway.code}/SENSOR`, CLIMATE)).rejects.toThrow(
      /not authori[sz]ed/i,
    );

    await expect.poll(() => refusalsOf(gateway)).toEqual(['wrong_credentials']);
  });

  it("refuses another gateway's client id, which would evict it", async () => {
    const [victim, other] = [await customer.fridge(), await customer.register()];

    await expect(connect(other, { clientId: victim.gateway.mqtt.clientId })).rejects.toThrow(
      /not authorized/i,
    );

    await victim.report(6);
    await expect.poll(victim.history).toEqual([5, 6]);
    await expect.poll(() => refusalsOf(other)).toEqual(['wrong_client_id']);
  });

  it("stores nothing that is published under another gateway's code", async () => {
    const [victim, other] = [await customer.fridge(), await customer.register()];

    await publishWithMosquitto(other, `tele/${victim.gateway.code}/SENSOR`, '{"DS18B20":{"Temperature":99}}');
    await victim.report(6);

    await expect.poll(victim.history).toEqual([5, 6]);
    expect(await latestOf(other)).toEqual([]);
  });

  it('lets a gateway hear its own commands and nothing else', async () => {
    const [gateway, other] = [await customer.register(), await customer.register()];
    const client = await connect(gateway);
    const heard: string[] = [];
    client.on('message', (topic) => heard.push(topic));

    for (const topic of ['#', 'cmnd/tasmotas/#', `cmnd/${other.code}/#`, `tele/${other.code}/#`]) {
      await expect(client.subscribeAsync(topic)).rejects.toThrow(/subscribe error/i);
    }
    await client.subscribeAsync(`cmnd/${gateway.code}/#`);
    const operator = await operatorConnection();
    operator.publish(`cmnd.${other.code}.Power`, 'ON');
    operator.publish(`cmnd.${gateway.code}.Power`, 'ON');

    await expect.poll(() => heard).toEqual([`cmnd/${gateway.code}/Power`]);
  });
});

describe('a restart of our side', () => {
  it('marks no gateway offline, though each has a last will', async () => {
    const { gateway } = await customer.fridge();
    const will = {
      topic: `tele/${gateway.code}/LWT`,
      payload: Buffer.from('Offline'),
      qos: 1,
      retain: true,
    } as const;
    const client = await connect(gateway, { will });
    client.on('error', () => undefined);
    const presence = async () => (await customer.call('GET', `/api/v1/gateways/${gateway.id}`)).body.presence;
    await expect.poll(presence).toBe('online');

    await stack.restart();

    // Whatever the restart left in the stream is handled before this.
    await (await connect(gateway)).publishAsync(`tele/${gateway.code}/SENSOR`, CLIMATE);
    await expect.poll(() => customer.list(`sensors?gatewayId=${gateway.id}`)).toHaveLength(2);
    const log = await customer.list(`gateway-messages?gatewayId=${gateway.id}`);
    expect(
      log.filter(
        ({ type, excerpt }: Record<string, string>) => type === 'disconnected' || excerpt === 'Offline',
      ),
    ).toEqual([]);
    expect(await presence()).toBe('online');
  });
});
