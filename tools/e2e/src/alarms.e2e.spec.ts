import { startStack, type TestStack } from '@valvur/testing';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { crash } from './test/crash.ts';
import { connect, type Customer, logOf, signIn } from './test/customer.ts';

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

describe('a below rule with a hold time', () => {
  it('fires with no further reading, although alerts crashed while it held', async () => {
    const { gateway, ruleId, report, alarms } = await guardedFridge({
      condition: { type: 'below', value: 2 },
      forSeconds: 3,
    });

    await report(1);
    await expect.poll(() => sql`select from alerts.rule_states where rule_id = ${ruleId}`).toHaveLength(1);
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
