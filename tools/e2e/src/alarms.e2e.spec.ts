import { startStack, type TestStack } from '@valvur/testing';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { crash } from './test/crash.ts';
import { connect, type Customer, inboxOf, logOf, signIn, withBearer } from './test/customer.ts';

const ALARM = { subject: expect.stringMatching(/^Alarm/) };
const END = { subject: expect.stringMatching(/^Sona erdi/) };

let stack: TestStack;
let customer: Customer;
let sql: postgres.Sql;
beforeAll(async () => {
  stack = await startStack();
  customer = await signIn(stack);
  sql = postgres(stack.info.databaseUrl, { max: 1 });
});
afterAll(async () => {
  await sql.end();
  await stack.stop();
});

/** The rule is added the moment that the sensor's first value shows, before copies can be counted on. */
async function guardedFridge(changes = {}) {
  const fridge = await customer.fridge();
  const { id } = await customer.create('rules', { ...fridge.rule, ...changes });
  return { ...fridge, ruleId: id, alarms: () => customer.list(`alarms?ruleId=${id}`) };
}

describe('an above rule', () => {
  it('raises one alarm, sends one e-mail, and resolves with another', async () => {
    const { ruleId, report, alarms, mail } = await guardedFridge();

    for (const value of [8, 9.5, 11, 10]) await report(value);
    await expect
      .poll(alarms)
      .toMatchObject([{ ruleId, state: 'firing', value: 9.5, firedAt: expect.any(String) }]);
    await expect
      .poll(mail)
      .toMatchObject([{ channel: 'email', subject: 'Alarm: Too warm (9,5 °C, Fridge)' }]);
    await report(7);

    await expect.poll(alarms).toMatchObject([{ state: 'resolved', resolvedAt: expect.any(String) }]);
    const [{ id }] = await alarms();
    await expect
      .poll(() => customer.list(`deliveries?alarmId=${id}`))
      .toMatchObject([
        { topic: 'resolution', state: 'accepted' },
        { topic: 'alarm', state: 'accepted' },
      ]);
    expect(await mail()).toHaveLength(2);
    expect(logOf(stack, 'notifications')).toContainEqual(
      expect.objectContaining({ correlationId: id, outcome: 'accepted' }),
    );
  });

  it('is refused for a kind that the sensor does not report', async () => {
    const { rule } = await customer.fridge();

    const { body } = await customer.call('POST', '/api/v1/rules', { ...rule, kind: 'Smoke' });

    expect(body).toMatchObject({ status: 422, code: 'kind_not_reported', errors: [{ path: 'kind' }] });
  });

  it('leaves no address, secret or reading in any event', async () => {
    const { gateway, report, mail } = await guardedFridge();
    await report(12.3456);
    await expect.poll(mail).toHaveLength(1);

    for (const service of ['identity', 'devices', 'alerts', 'notifications']) {
      const events = await sql`select * from ${sql(service)}.events`;
      expect(events.length).toBeGreaterThan(0);
      expect(JSON.stringify(events)).not.toMatch(new RegExp(`@|12\\.3456|${gateway.mqtt.password}`));
    }
  });
});

describe('a new company', () => {
  it('tells its owner of smoke from a sensor that nobody has set up, who acknowledges by the link', async () => {
    const gateway = await customer.register();
    const { email } = stack.info.accounts.customer;
    const anybody = withBearer(stack, '');

    await (await connect(gateway)).publishAsync(`zigbee2mqtt/${gateway.code}/hall`, '{"smoke":true}');
    await expect.poll(() => inboxOf(stack, email)).toHaveLength(1);
    const [, token] = /acknowledge#token=(\S+)/.exec((await inboxOf(stack, email))[0]!.text)!;
    const preview = () => anybody.call('POST', '/api/v1/alarm-links/preview', { token });
    await preview();
    const { body: alarm } = await preview();
    await anybody.call('POST', '/api/v1/alarm-links/acknowledgement', { token, cause: 'Toast' });

    expect(alarm).toMatchObject({ kind: 'Smoke', severity: 'critical', state: 'firing' });
    expect((await customer.call('GET', `/api/v1/alarms/${alarm.id}`)).body).toMatchObject({
      state: 'acknowledged',
      acknowledgedBy: alarm.reader,
      steps: [
        { type: 'raised' },
        { type: 'acknowledged', by: alarm.reader, cause: 'Toast', details: { byLink: true } },
      ],
    });
  });
});

describe('a rule that is not saved yet', () => {
  it('is back-tested on history, without late readings, and fires when saved if it is true by then', async () => {
    const { gateway, client, rule, report, history, mail } = await customer.fridge();
    for (const value of [9, 5]) await report(value);
    await expect.poll(history).toHaveLength(3);
    const [, , { at }] = await customer.list(`readings?gatewayId=${gateway.id}`);
    await report(6);
    await expect.poll(history).toHaveLength(4);
    const late = [{ n: 'DS18B20', u: 'Cel', v: 30, t: (Date.parse(at) + 1) / 1000 }];
    await client.publishAsync(`senml/${gateway.code}`, JSON.stringify(late));
    await expect.poll(history).toContain(30);
    await report(10);
    await expect.poll(history).toHaveLength(6);

    const { body } = await customer.call('POST', '/api/v1/back-tests', rule);
    await customer.create('rules', rule);

    expect(body).toMatchObject({
      alarms: [{ value: 9 }, { value: 10, resolvedAt: null }],
      messages: { email: 3, sms: 0 },
      unheard: 0,
    });
    await expect.poll(mail).toMatchObject([{ subject: expect.stringContaining('10 °C') }]);
  });

  it.each([
    [{ type: 'sms', to: '+905550000009' }, 'actions.0.to'],
    [{ type: 'webhook', id: crypto.randomUUID() }, 'actions.0.id'],
  ])('is refused at the field if it names %j', async (action, path) => {
    const { rule } = await customer.fridge();

    const { body } = await customer.call('POST', '/api/v1/rules', { ...rule, actions: [action] });

    expect(body).toMatchObject({ status: 400, errors: [{ path }] });
  });
});

describe('a rule that switches a relay', () => {
  it('sends the command, shows it on the timeline, and is listed as reaching nobody', async () => {
    const { gateway, client, rule, report } = await customer.fridge();
    const stat = `stat/${gateway.code}/RESULT`;
    client.on(
      'message',
      (topic, payload) =>
        topic.endsWith('Power1') && client.publish(stat, `{"POWER1":"${payload.toString()}"}`),
    );
    await client.subscribeAsync(`cmnd/${gateway.code}/#`);
    await client.publishAsync(stat, '{"POWER1":"OFF"}');
    const relays = () => customer.list(`sensors?gatewayId=${gateway.id}&switchable=true`);
    await expect.poll(relays).toHaveLength(1);
    const [{ id }] = await relays();
    const { id: ruleId } = await customer.create('rules', {
      ...rule,
      actions: [{ type: 'switch', id, on: true }],
    });

    await report(9);

    await expect
      .poll(() => customer.list(`commands?sensorId=${id}`))
      .toMatchObject([{ on: true, state: 'confirmed' }]);
    const [alarm] = await customer.list(`alarms?ruleId=${ruleId}`);
    expect((await customer.call('GET', `/api/v1/alarms/${alarm.id}`)).body.steps).toMatchObject([
      {},
      { type: 'switched' },
    ]);
    expect((await customer.call('GET', '/api/v1/coverage')).body).toMatchObject({
      unheardRules: [{ id: ruleId }],
      unwatchedSensors: expect.arrayContaining([expect.objectContaining({ id })]),
      onCallGaps: [{ siteId: null, hours: [{ days: [1, 2, 3, 4, 5, 6, 7] }] }],
    });
  });
});

describe('a below rule with a hold time', () => {
  it('fires with no further reading, although alerts crashed while it held', async () => {
    const { gateway, ruleId, report, alarms } = await guardedFridge({
      condition: { type: 'below', value: 2 },
      forSeconds: 3,
    });

    await report(1);
    await expect
      .poll(() => sql`select from alerts.watches where rule_id = ${ruleId} and state ? 'breach'`)
      .toHaveLength(1);
    await crash(stack, 'alerts');

    await expect.poll(alarms).toMatchObject([{ state: 'firing' }]);
    const [[{ firedAt }], [{ at }]] = [
      await alarms(),
      await customer.list(`readings/latest?gatewayId=${gateway.id}`),
    ];
    expect(Date.parse(firedAt) - Date.parse(at)).toBe(3_000);
  });
});

describe('an excursion during a crash', () => {
  it.each(['telemetry', 'alerts', 'notifications'])('of %s is raised and mailed once', async (service) => {
    const { report, alarms, mail, history } = await guardedFridge();

    await crash(stack, service, async () => {
      for (const value of [9, 10, 6]) await report(value);
    });

    await expect.poll(alarms).toMatchObject([{ state: 'resolved', value: 9 }]);
    await expect.poll(mail).toMatchObject([ALARM, END]);
    expect(await history()).toEqual([5, 9, 10, 6]);
  });

  it('of devices and identity still reaches its recipient', async () => {
    const { report, mail } = await guardedFridge();

    await crash(stack, 'identity', () =>
      crash(stack, 'devices', async () => {
        await report(9);
        await expect.poll(mail).toHaveLength(1);
      }),
    );

    await expect.poll(async () => (await customer.call('GET', '/api/v1/gateways')).status).toBe(200);
  });

  it('is not raised again when telemetry repeats everything', async () => {
    const { report, alarms, mail } = await guardedFridge();
    for (const value of [9, 6]) await report(value);
    await expect.poll(mail).toHaveLength(2);
    await expect.poll(alarms).toMatchObject([{ state: 'resolved' }]);

    await crash(
      stack,
      'telemetry',
      () => sql`update telemetry.partition_leases set sequence = 0, arrival_micros = 0`,
    );
    await report(12);

    await expect.poll(alarms).toMatchObject([
      { state: 'firing', value: 12 },
      { state: 'resolved', value: 9 },
    ]);
    await expect.poll(mail).toMatchObject([ALARM, END, ALARM]);
  });
});

describe('after a crash of the broker', () => {
  it('a gateway reconnects and its rule still fires', async () => {
    const { gateway, mail } = await guardedFridge();
    await crash(stack, 'nats');

    await expect
      .poll(async () => {
        const client = await connect(gateway);
        await client.publishAsync(`tele/${gateway.code}/SENSOR`, '{"DS18B20":{"Temperature":9}}', { qos: 1 });
        return true;
      })
      .toBe(true);

    await expect.poll(mail).toHaveLength(1);
  });
});
