import { jetstreamManager } from '@nats-io/jetstream';
import { connect as connectNats } from '@nats-io/transport-node';
import { type RegisteredGateway, STARTING_PRESETS, STATEFUL_SERVICES } from '@valvur/contracts';
import { natsOptionsOf, startStack, type TestStack } from '@valvur/testing';
import type { MqttClient } from 'mqtt';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connect, type Customer, signIn } from './test/customer.ts';

let stack: TestStack;
let customer: Customer;
beforeAll(async () => {
  stack = await startStack();
  customer = await signIn(stack);
});
afterAll(() => stack.stop());

const read = async (path: string) => (await customer.call('GET', `/api/v1/${path}`)).body;
const now = ({ id }: RegisteredGateway) => read(`gateways/${id}`);
const sensorsOf = ({ id }: RegisteredGateway) => customer.list(`sensors?gatewayId=${id}`);

async function patch(path: string, body: unknown) {
  const changed = await customer.call('PATCH', `/api/v1/${path}`, body);
  expect(changed).toMatchObject({ status: 200 });
  return changed.body;
}

async function listen(client: MqttClient, filter: string) {
  const heard: string[] = [];
  client.on('message', (topic, payload) => heard.push(`${topic} ${payload.toString()}`));
  await client.subscribeAsync(filter);
  return heard;
}

/** A gateway whose one sensor has appeared, from a message on `topic` below the code. */
async function reporting(topic: string, body: unknown) {
  const gateway = await customer.register();
  const client = await connect(gateway);
  const send = (message: unknown, to = topic) =>
    client.publishAsync(to.replace('/', `/${gateway.code}/`), JSON.stringify(message), { qos: 1 });
  await send(body);
  await expect.poll(() => sensorsOf(gateway)).not.toEqual([]);
  await expect.poll(() => now(gateway)).toMatchObject({ online: true });
  const [sensor] = await sensorsOf(gateway);
  return { gateway, client, send, sensor };
}

describe('presence', () => {
  it('asks a Tasmota gateway for its status when it connects, and keeps the answer', async () => {
    const gateway = await customer.register();
    const client = await connect(gateway);
    const heard = await listen(client, `cmnd/${gateway.code}/#`);

    await client.publishAsync(`tele/${gateway.code}/LWT`, 'Online');
    await expect.poll(() => heard).toContain(`cmnd/${gateway.code}/Status 0`);
    await client.publishAsync(
      `stat/${gateway.code}/STATUS11`,
      '{"StatusSTS":{"UptimeSec":60,"Wifi":{"SSId":"depot"}}}',
    );
    await client.publishAsync(`stat/${gateway.code}/STATUS2`, '{"StatusFWR":{"Version":"14.1.0"}}');

    await expect
      .poll(() => now(gateway))
      .toMatchObject({
        type: 'tasmota',
        version: '14.1.0',
        ssid: 'depot',
        uptimeSeconds: 60,
        expectedIntervalSeconds: 300,
      });
  });

  it('follows a clean disconnection, which leaves no will', async () => {
    const { gateway, client } = await reporting('tele/SENSOR', { A: { Temperature: 1 } });

    await client.endAsync();

    await expect.poll(() => now(gateway)).toMatchObject({ presence: 'offline', online: false });
  });

  it("does not count a command on the gateway's own topics", async () => {
    const { gateway, send } = await reporting('zigbee2mqtt/plug', { state: 'ON' });
    await send({ state: 'offline' }, 'zigbee2mqtt/bridge/state');
    await expect.poll(() => now(gateway)).toMatchObject({ presence: 'offline' });

    await send({ state: 'OFF' }, 'zigbee2mqtt/plug/set');
    await expect
      .poll(() => customer.list(`gateway-messages?gatewayId=${gateway.id}&limit=1`))
      .toMatchObject([{ topic: `zigbee2mqtt/${gateway.code}/plug/set`, readings: 0 }]);
    // Contacts are handled in order, so this one's arrival shows that none came of the command.
    await reporting('tele/SENSOR', { A: { Temperature: 1 } });

    expect(await now(gateway)).toMatchObject({ presence: 'offline' });
  });

  it('names a space in a topic as the reason for a hang-up', async () => {
    const { gateway, client } = await reporting('zigbee2mqtt/hall', { temperature: 1 });

    client.publish(`zigbee2mqtt/${gateway.code}/living room`, '{"temperature":21}');

    await expect.poll(() => now(gateway)).toMatchObject({ lastProblem: { reason: 'bad_topic' } });
  });
});

describe('taking a gateway off the air', () => {
  it.each([
    ['POST', '/secret', undefined],
    ['POST', '/replacement', undefined],
    ['POST', '/retirement', undefined],
    ['PATCH', '', { status: 'inactive' }],
    ['DELETE', '', undefined],
  ])('by %s %s drops its connection and refuses its secret', async (method, action, body) => {
    const { gateway, client } = await customer.fridge();

    const { status } = await customer.call(method, `/api/v1/gateways/${gateway.id}${action}`, body);

    expect(status).toBeLessThan(300);
    await expect.poll(() => client.connected).toBe(false);
    await expect(connect(gateway)).rejects.toThrow(/not authorized/i);
  });

  it('keeps history and rules through a retirement, for the unit that replaces it', async () => {
    const { gateway, rule, history, mail } = await customer.fridge();
    await customer.create('rules', rule);
    await customer.call('POST', `/api/v1/gateways/${gateway.id}/retirement`);
    expect(await customer.list(`gateways?search=${gateway.code}`)).toEqual([]);
    expect(await customer.call('POST', `/api/v1/gateways/${gateway.id}/secret`)).toMatchObject({
      status: 409,
    });

    const unit = await customer.create(`gateways/${gateway.id}/replacement`, undefined);
    await (await connect(unit)).publishAsync(`tele/${unit.code}/SENSOR`, '{"DS18B20":{"Temperature":9}}');

    await expect.poll(history).toEqual([5, 9]);
    await expect.poll(mail).toHaveLength(1);
    expect(unit).toMatchObject({ id: gateway.id, status: 'active' });
  });
});

describe('editing', () => {
  it('changes only the given fields of a gateway, and every service follows it to its new site', async () => {
    const { gateway, rule } = await customer.fridge();
    await customer.create('rules', rule);
    const site = await customer.create('sites', { name: 'Depot', timeZone: 'Europe/Istanbul' });
    const details = {
      description: 'By the door',
      type: 'other',
      connectionType: 'poe',
      expectedIntervalSeconds: 60,
    };

    await patch(`gateways/${gateway.id}`, details);
    const changed = await patch(`gateways/${gateway.id}`, { name: 'Cold room', siteId: site.id });

    expect(changed).toMatchObject({ ...details, name: 'Cold room', siteName: 'Depot', hasOwnInterval: true });
    for (const list of ['rules?scope=sensor&', 'telemetry?', 'sensors?']) {
      await expect
        .poll(() => customer.list(`${list}siteId=${site.id}`))
        .toMatchObject([{ gatewayName: 'Cold room' }]);
    }
    expect(await read(`fleet/summary?siteId=${site.id}`)).toMatchObject({
      gateways: { total: 1 },
      sensors: { total: 1 },
    });
    expect(await read(`rules/summary?siteId=${site.id}`)).toEqual({
      total: 1 + STARTING_PRESETS.length,
      firing: 0,
    });
  });

  it('scales later readings of a sensor', async () => {
    const { gateway, send, sensor } = await reporting('tele/SENSOR', { A: { Temperature: 7.7 } });

    await patch(`sensors/${sensor.id}`, {
      name: 'Shelf',
      calibrations: [{ kind: 'Temperature', scale: 2, offset: 0.3 }],
    });
    await expect
      .poll(() => customer.list(`telemetry?sensorId=${sensor.id}`))
      .toMatchObject([{ sensorName: 'Shelf' }]);
    await send({ A: { Temperature: 7.7 } });

    await expect
      .poll(() => customer.list(`readings?gatewayId=${gateway.id}`))
      .toMatchObject([{ value: 7.7 }, { value: 15.7 }]);
  });

  it("gives a bare zone status the meaning of the sensor's category", async () => {
    const zone = (ZoneStatusChange: number) => ({
      ZbReceived: { '0x3E07': { Device: '0x3E07', ZoneStatusChange } },
    });
    const { send, sensor } = await reporting('tele/SENSOR', zone(32));
    expect(sensor).toMatchObject({ needsCategory: true, expectedIntervalSeconds: 8 * 3600 });

    expect(await patch(`sensors/${sensor.id}`, { category: 'water' })).toMatchObject({
      needsCategory: false,
    });
    const condition = { type: 'above', value: 0 };
    const rule = await customer.create('rules', {
      name: 'Leak',
      sensorId: sensor.id,
      kind: 'Water',
      condition,
      actions: [],
    });
    await expect
      .poll(() => customer.list(`telemetry?sensorId=${sensor.id}&kind=Water`))
      .toMatchObject([{ value: 0 }]);
    await send(zone(33));

    await expect.poll(() => customer.list(`alarms?ruleId=${rule.id}`)).toMatchObject([{ state: 'firing' }]);
  });

  it('lets a new probe take over the history and rules of an old one', async () => {
    const probe = (Id: string, Temperature: number) => ({ DS18B20: { Id, Temperature } });
    const { gateway, send, sensor } = await reporting('tele/SENSOR', probe('OLD', 1));
    const condition = { type: 'above', value: 8 };
    const rule = await customer.create('rules', {
      name: 'Warm',
      sensorId: sensor.id,
      kind: 'Temperature',
      condition,
      actions: [],
    });
    await send(probe('NEW', 2));
    await expect.poll(() => sensorsOf(gateway)).toHaveLength(2);
    const fresh = (await sensorsOf(gateway)).find(({ key }: { key: string }) => key === 'NEW');
    const history = () => customer.list(`readings?gatewayId=${gateway.id}&sensorId=${sensor.id}`);

    const replaced = await customer.call('POST', `/api/v1/sensors/${sensor.id}/replacement`, {
      sensorId: fresh.id,
    });
    await expect.poll(history).toHaveLength(2);
    await send(probe('NEW', 9));
    await send(probe('OLD', 20));

    expect(replaced.body).toMatchObject({ id: sensor.id, key: 'NEW' });
    await expect.poll(() => sensorsOf(gateway)).toHaveLength(2);
    expect(await history()).toMatchObject([{ value: 1 }, { value: 2 }, { value: 9 }]);
    await expect.poll(() => customer.list(`alarms?ruleId=${rule.id}`)).toMatchObject([{ value: 9 }]);
  });
});

describe('a replacement meter', () => {
  it('adds what it measures, not the total that it came with', async () => {
    const meter = (n: string, v: number, t: number) => ({ n, kind: 'Total', v, t });
    const { gateway, send, sensor } = await reporting('senml/pack', [
      meter('old', 10, -9000),
      meter('old', 12, -8000),
    ]);
    await send([meter('new', 499, -8500), meter('new', 500, -700), meter('new', 503, -600)]);
    await expect.poll(() => sensorsOf(gateway)).toHaveLength(2);
    const fresh = (await sensorsOf(gateway)).find(({ key }: { key: string }) => key === 'new');

    await customer.call('POST', `/api/v1/sensors/${sensor.id}/replacement`, { sensorId: fresh.id });

    const period = `from=${new Date(Date.now() - 86_400_000).toISOString()}&to=${new Date().toISOString()}`;
    await expect
      .poll(() => read(`readings/chart?sensorId=${sensor.id}&kind=Total&${period}`))
      .toMatchObject({ points: { length: 4 }, increase: 5 });
  });
});

describe('commands', () => {
  const zigbee = (Power: number) => ({ ZbReceived: { '0x77D1': { Device: '0x77D1', Endpoint: 2, Power } } });

  it.each([
    ['stat/RESULT', { POWER2: 'OFF' }, { POWER2: 'ON' }, 'cmnd/CODE/Power2 ON'],
    [
      'tele/SENSOR',
      zigbee(0),
      zigbee(1),
      'cmnd/CODE/ZbSend {"Device":"0x77D1","Endpoint":2,"Send":{"Power":1}}',
    ],
    [
      'zigbee2mqtt/lab/v1.2',
      { state_l2: 'OFF' },
      { state_l2: 'ON' },
      'zigbee2mqtt/CODE/lab/v1.2/set {"state_l2":"ON"}',
    ],
  ])("switch what reports on %s, and wait for the device's own report", async (topic, off, on, downlink) => {
    const { gateway, client, send, sensor } = await reporting(topic, off);
    const heard = await listen(client, `${downlink.split('/')[0]}/${gateway.code}/#`);

    const command = await customer.create('commands', { type: 'switch', sensorId: sensor.id, on: true });
    await expect.poll(() => heard).toContain(downlink.replace('CODE', gateway.code));
    await send(off);
    await expect.poll(() => customer.list(`readings?gatewayId=${gateway.id}`)).toHaveLength(2);
    expect(await read(`commands/${command.id}`)).toMatchObject({ state: 'pending' });
    await send(on);

    await expect.poll(() => read(`commands/${command.id}`)).toMatchObject({ state: 'confirmed' });
    await expect
      .poll(() => customer.list(`audit?targetId=${command.id}`))
      .toMatchObject([
        { type: 'devices.command.confirmed', actor: { type: 'service' } },
        { type: 'devices.command.sent', actor: { type: 'user' }, data: { on: true } },
      ]);
  });

  it('are refused outside the allow-list, for an input, and for a gateway that is not there', async () => {
    const { gateway, sensor } = await reporting('tele/SENSOR', { Switch1: 'ON' });
    const absent = await customer.create('gateways', { name: 'Boxed', type: 'tasmota' });
    const codeFor = async (body: unknown) =>
      (await customer.call('POST', '/api/v1/commands', body)).body.code;

    expect(await codeFor({ type: 'Upgrade', gatewayId: gateway.id })).toBe('invalid_request');
    expect(await codeFor({ type: 'switch', sensorId: sensor.id, on: true })).toBe('command_not_supported');
    expect(await codeFor({ type: 'restart', gatewayId: absent.id })).toBe('gateway_offline');
  });
});

describe('a test reading', () => {
  it('raises an alarm marked as a test, and neither ends a real one nor enters history', async () => {
    const { gateway, sensorId, rule, report, mail, history } = await customer.fridge();
    const { id: ruleId } = await customer.create('rules', rule);
    await report(9);
    await expect.poll(mail).toHaveLength(1);

    for (const value of [4, 30]) {
      await customer.call('POST', '/api/v1/test-readings', { sensorId, kind: 'Temperature', value });
    }

    await expect
      .poll(async () => (await mail()).map(({ subject }) => subject))
      .toContainEqual(expect.stringMatching(/^TEST/));
    expect(await customer.list(`alarms?ruleId=${ruleId}`)).toMatchObject([
      { test: true, value: 30, state: 'resolved' },
      { test: false, value: 9, state: 'firing' },
    ]);
    expect(await history()).toEqual([5, 9]);
    expect(await customer.list(`telemetry?gatewayId=${gateway.id}&action=test`)).toMatchObject([
      { value: 30 },
      { value: 4 },
    ]);
  });
});

describe('deleting a gateway', () => {
  /** The logs, which are never erased and hold no readings or addresses, and what stops it from coming back. */
  const KEPT = /\.(events|audit_entries|tombstones)$/;

  /** The tables in which any of these texts occurs, or a row of one of these series. */
  async function tablesHolding(sql: postgres.Sql, texts: string[], seriesIds: number[]) {
    const tables = await sql`
      select table_schema || '.' || table_name as name, bool_or(column_name = 'series_id') as by_series
      from information_schema.columns
      where table_schema = any(${[...STATEFUL_SERVICES]})
      group by 1 order by 1`;
    const holding: string[] = [];
    for (const { name, by_series } of tables.filter(({ name }) => !KEPT.test(name))) {
      const found = await sql`
        select from ${sql(name)} as stored
        where stored::text ~ ${texts.join('|')} ${by_series ? sql`or series_id = any(${seriesIds})` : sql``} limit 1`;
      if (found.length > 0) holding.push(name);
    }
    return holding;
  }

  async function streamsHolding(texts: string[]) {
    const operator = await connectNats(natsOptionsOf(stack.info.natsUrl));
    const { streams } = await jetstreamManager(operator);
    const holding = new Set<string>();
    for await (const { config, state } of streams.list()) {
      if (config.name.startsWith('EVENTS_') || state.messages === 0) continue;
      const sequences = Array.from(
        { length: state.last_seq - state.first_seq + 1 },
        (_, at) => state.first_seq + at,
      );
      for (const message of await Promise.all(
        sequences.map((seq) => streams.getMessage(config.name, { seq })),
      )) {
        if (texts.some((text) => `${message?.subject} ${message?.string()}`.includes(text)))
          holding.add(config.name);
      }
    }
    await operator.close();
    return [...holding];
  }

  it('erases it from every store, though it is still sending', { timeout: 90_000 }, async () => {
    const [{ gateway, client, sensorId, rule, report, mail }, neighbour] = [
      await customer.fridge(),
      await customer.fridge(),
    ];
    const sql = postgres(stack.info.databaseUrl, { max: 1 });
    onTestFinished(() => sql.end());
    const { id: ruleId } = await customer.create('rules', rule);
    await patch(`gateways/${gateway.id}`, { description: 'By the door' });
    await customer.call('POST', '/api/v1/test-readings', { sensorId, kind: 'Temperature', value: 1 });
    await client.publishAsync(`tele/${gateway.code}/LWT`, 'Online', { retain: true });
    await client.publishAsync(`tele/${gateway.code}/SENSOR`, 'not JSON');
    await client.publishAsync(`zigbee2mqtt/${gateway.code}/bridge/devices`, '[]');
    await client.publishAsync(`senml/${gateway.code}`, '[{"n":"old","u":"Cel","v":1,"t":-86400}]');
    await report(9);
    await expect.poll(mail).toHaveLength(1);
    await customer.create('commands', { type: 'restart', gatewayId: gateway.id });
    await customer.create('maintenance-windows', {
      name: 'Later',
      sensorId,
      startsAt: '2999-01-01T00:00:00Z',
    });
    const [{ id: alarmId }] = await customer.list(`alarms?ruleId=${ruleId}`);
    const texts = [gateway.id, gateway.code, sensorId, ruleId, alarmId];
    const seriesIds = (await sql`select id from telemetry.series where gateway_id = ${gateway.id}`).map(
      ({ id }) => id,
    );
    await expect
      .poll(() => tablesHolding(sql, texts, seriesIds))
      .toEqual(
        expect.arrayContaining([
          'telemetry.readings',
          'telemetry.rollups',
          'alerts.alarms',
          'notifications.messages',
        ]),
      );
    expect(await streamsHolding(texts)).toEqual(expect.arrayContaining(['UPLINKS', '$MQTT_rmsgs']));

    client.on('error', () => undefined);
    let sent = 0;
    const sending = setInterval(() => {
      const message = { DS18B20: { Temperature: sent % 2 ? 5 : 9 }, [`New${sent++}`]: { Temperature: 1 } };
      client.publish(`tele/${gateway.code}/SENSOR`, JSON.stringify(message), () => undefined);
    }, 5);
    onTestFinished(() => clearInterval(sending));
    await expect.poll(async () => (await sensorsOf(gateway)).length).toBeGreaterThan(5);
    await customer.call('DELETE', `/api/v1/gateways/${gateway.id}`);
    await expect.poll(() => client.connected).toBe(false);

    await expect.poll(() => streamsHolding(texts), { timeout: 30_000 }).toEqual([]);
    await expect.poll(() => tablesHolding(sql, texts, seriesIds), { timeout: 30_000 }).toEqual([]);
    expect(
      await sql`select from telemetry.readings where series_id not in (select id from telemetry.series)`,
    ).toHaveLength(0);
    expect(await neighbour.history()).toEqual([5]);
  });
});
