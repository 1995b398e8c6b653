import { AnnounceAlarm, AnnounceResolution } from '@valvur/contracts';
import { ReadModels } from '@valvur/kit';
import { describe, expect, it } from 'vitest';
import { AlarmQueries } from '../alarms/alarm-queries.ts';
import { alerts } from '../alerts.ts';
import { CompanyHandler } from '../companies/company.handler.ts';
import { GatewayHandler } from '../fleet/gateway.handler.ts';
import { SensorHandler } from '../fleet/sensor.handler.ts';
import { BackTests } from '../insight/back-tests.ts';
import { MaintenanceService } from '../maintenance/maintenance.service.ts';
import { RuleService } from '../rules/rule.service.ts';
import { at, startAlerts } from '../test/start-alerts.ts';

const NO_DATA = { condition: { type: 'no_data', seconds: 300 } };
const OFFLINE = { name: 'Offline', scope: 'company', condition: { type: 'offline' } };

describe('a hold time', () => {
  it('completes on time with no further reading, across a restart, and keeps its evidence', async () => {
    const { get, caller, rule, report, wait, judged, restart } = await startAlerts();
    await rule({ forSeconds: 600 });
    report(9);
    report(9.5);
    wait(300);
    expect(await judged()).toEqual([]);

    await restart();
    wait(300);
    const [alarm] = await judged();
    report(11);
    report(7);
    await judged();

    expect(alarm).toMatchObject({ beganAt: at(11), firedAt: at(611), value: 9.5, late: false });
    expect((await get(AlarmQueries).evidence(caller, alarm!.id)).readings.map(({ value }) => value)).toEqual([
      9, 9.5, 11, 7,
    ]);
  });
});

describe('a condition that is already true', () => {
  it('fires when its rule is created, and again when it is activated, with no further reading', async () => {
    const { get, caller, rule, report, wait, judged, now } = await startAlerts();
    report(9);
    wait(120);
    await judged();

    const createdAt = at(now());
    const { id } = await rule({ forSeconds: 60 });
    expect(await judged()).toMatchObject([{ firedAt: createdAt, beganAt: at(11) }]);
    await get(RuleService).setActive(caller, id, false);
    const activatedAt = at(now());
    await get(RuleService).setActive(caller, id, true);

    expect(await judged()).toMatchObject([
      { endReason: 'rule_deactivated' },
      { state: 'firing', firedAt: activatedAt },
    ]);
  });

  it('fires when its schedule opens', async () => {
    const { rule, report, wait, judged } = await startAlerts();
    await rule({ schedule: { days: [5], from: '12:05', to: '13:00' } });
    report(9);
    wait(200);
    expect(await judged()).toEqual([]);

    wait(90);

    expect(await judged()).toMatchObject([{ firedAt: at(300) }]);
  });

  it('heeds maintenance that is planned for a rule that is already running', async () => {
    const { rule, maintain, report, wait, judged } = await startAlerts();
    await rule();
    report(5);
    await judged();

    await maintain({ endsAt: at(300) });
    report(9);
    wait(400);

    expect(await judged()).toMatchObject([{ firedAt: at(300) }]);
  });

  it("takes the zone of a site that it hears of after the site's gateway", async () => {
    const { get, event, gatewayId, rule, report, judged } = await startAlerts();
    const siteId = crypto.randomUUID();
    await get(GatewayHandler).change(event(gatewayId, { siteId }));
    // It is noon in the company's zone, and ten in the site's.
    await rule({ schedule: { days: [5], from: '09:30', to: '10:30' } });
    report(5);
    await judged();

    await get(CompanyHandler).copySite(event(siteId, { name: 'Depot', timeZone: 'UTC' }));
    report(9);

    expect(await judged()).toHaveLength(1);
  });

  it('goes by the rebuilt rule, not the damaged one that it had read', async () => {
    const { get, sql, rule, report, judged } = await startAlerts();
    await rule();
    await sql`update rules set details = jsonb_set(details, '{condition,value}', '99')`;
    report(9);
    expect(await judged()).toEqual([]);

    await get(ReadModels).rebuild();
    report(9);

    expect(await judged()).toHaveLength(1);
  });

  it('fires when maintenance ends, by itself or by hand, while smoke never waited', async () => {
    const { get, caller, sensorId, addSensor, rule, maintain, report, wait, judged, now } =
      await startAlerts();
    const [other, detector] = [await addSensor(), await addSensor('Smoke')];
    await rule({ scope: 'company' });
    await rule({ scope: 'company', kind: 'Smoke', condition: { type: 'state' } });
    await maintain({ endsAt: at(100) });
    const open = await maintain({ scope: 'sensor', sensorId: other });
    report(9);
    report(9, other);
    report(1, detector, 'Smoke');
    wait(200);
    expect(await judged()).toMatchObject([
      { sensorId: detector, firedAt: at(13) },
      { sensorId, firedAt: at(100) },
    ]);

    const endedAt = at(now());
    await get(MaintenanceService).end(caller, open.id);

    expect((await judged()).slice(2)).toMatchObject([{ sensorId: other, firedAt: endedAt }]);
  });

  it('fires for a sensor that appears later, from its very first reading', async () => {
    const { get, event, gatewayId, rule, report, judged } = await startAlerts();
    await rule({ scope: 'gateway', kind: 'Water', condition: { type: 'state' } });
    const sensorId = crypto.randomUUID();
    report(1, sensorId, 'Water');
    report(0, sensorId, 'Water');
    await judged();

    await get(SensorHandler).copy(
      event(sensorId, { gatewayId, name: 'Floor', source: 'tasmota', kinds: ['Water'] }),
    );

    expect(await judged()).toMatchObject([{ sensorName: 'Floor', firedAt: at(11), resolvedAt: at(12) }]);
  });
});

describe('ten minutes of trouble on our side', () => {
  it.each([
    ['no ticks', 'no ticks'],
    ['gateways unable to sign in', { signInDown: true }],
  ] as const)('with %s raises no no-data or offline alarm, but silence after it does', async (_, ticks) => {
    const { rule, report, presence, wait, judged } = await startAlerts();
    await rule(NO_DATA);
    await rule({ ...OFFLINE, forSeconds: 120 });
    report(5);
    presence(false);

    wait(600, ticks);
    wait(60);
    report(5);
    expect(await judged()).toEqual([]);
    wait(300);

    expect(await judged()).toHaveLength(1);
  });

  it('raises an excursion inside the backlog once, late, with its true times', async () => {
    const { rule, report, wait, judged, commands } = await startAlerts();
    await rule({ forSeconds: 60 });

    report(9);
    wait(120, 'no ticks');
    report(5);
    wait(480, 'no ticks');

    expect(await judged()).toMatchObject([
      { late: true, beganAt: at(11), firedAt: at(71), resolvedAt: at(132) },
    ]);
    expect(await commands(AnnounceAlarm.type)).toMatchObject([{ alarm: { late: true } }]);
  });
});

describe('silence', () => {
  it('is noticed in a sensor, and a gateway, that never reported', async () => {
    const { rule, presence, wait, judged } = await startAlerts();
    const { id } = await rule(OFFLINE);
    wait(23 * 3600);
    expect(await judged()).toEqual([]);
    wait(3600);
    expect(await judged()).toMatchObject([{ ruleId: id, state: 'firing' }]);

    await rule(NO_DATA);
    for (let minute = 0; minute < 6; minute++) {
      presence(true);
      wait(60);
    }

    expect(await judged()).toMatchObject([
      { endReason: 'cleared' },
      { sensorName: 'Probe', value: null, state: 'firing' },
    ]);
  });

  it('is no all-clear for an open alarm, and no alarm from a value that has gone stale', async () => {
    const { rule, report, wait, judged } = await startAlerts();
    await rule();
    report(9);
    wait(3600);
    await judged();

    await rule({ name: 'Later' });
    expect(await judged()).toMatchObject([{ ruleName: 'Warm', state: 'firing' }]);
    report(9);

    expect(await judged()).toHaveLength(2);
  });

  it("of a dead gateway is one alarm that lists its sensors, and reaches each rule's recipients", async () => {
    const { get, caller, addSensor, rule, report, wait, judged, commands } = await startAlerts();
    const second = await addSensor('Temperature', 'Shelf');
    await rule({ ...NO_DATA, scope: 'gateway' });
    await rule({ ...OFFLINE, actions: [{ type: 'email', to: 'it@clinic.example' }] });
    report(5);
    report(5, second);

    wait(1000);
    const alarms = await judged();
    report(5);

    expect(alarms).toMatchObject([{ condition: { type: 'offline' }, sensorId: null, firedAt: at(311) }]);
    expect((await get(AlarmQueries).evidence(caller, alarms[0]!.id)).silentSensors).toMatchObject([
      { name: 'Probe' },
      { name: 'Shelf' },
    ]);
    expect(await commands(AnnounceAlarm.type)).toMatchObject([
      { actions: [] },
      { actions: [{ to: 'it@clinic.example' }] },
    ]);
    expect(await judged()).toMatchObject([{ endReason: 'cleared' }]);
  });

  it('of a gateway that was turned off is nobody’s alarm', async () => {
    const { get, event, gatewayId, rule, presence, wait, judged } = await startAlerts();
    await rule(OFFLINE);
    presence(false);
    wait(200);
    await judged();

    await get(GatewayHandler).deactivate(event(gatewayId));
    wait(1000);

    expect(await judged()).toMatchObject([{ endReason: 'no_longer_watched' }]);
  });
});

describe('one excursion', () => {
  it('is one alarm through repeated values, redelivery, a second replica and a change of owner', async () => {
    const { rig, sql, rule, report, wait, judged, redeliver, commands, stop, useService } =
      await startAlerts();
    await rule({ forSeconds: 60 });
    const epoch = async () =>
      (await sql`select max(epoch)::int from partition_leases where partition = 15`)[0]!.max;
    for (const value of [9, 5, 9, 9]) report(value);
    await judged();

    const before = await epoch();
    const second = await rig.start(alerts);
    await redeliver();
    report(9);
    wait(60);
    await judged();
    await stop();
    useService(second);
    await redeliver();
    for (const value of [9, 9, 5, 5]) report(value);

    expect(await judged()).toMatchObject([{ firedAt: at(73), endReason: 'cleared' }]);
    expect(await epoch()).toBeGreaterThan(before);
    expect([await commands(AnnounceAlarm.type), await commands(AnnounceResolution.type)]).toMatchObject([
      [{}],
      [{}],
    ]);
  });
});

describe('a rule with an open alarm', () => {
  it('leaves it open when renamed, and closes it, saying why, when it judges otherwise or is deleted', async () => {
    const { get, caller, rule, ruleOf, report, judged, commands } = await startAlerts();
    const rules = get(RuleService);
    const { id } = await rule();
    report(12);
    await judged();

    expect(await rules.update(caller, id, ruleOf({ name: 'Hot', severity: 'critical' }))).toMatchObject({
      openAlarms: 1,
    });
    await rules.update(caller, id, ruleOf({ name: 'Hot', condition: { type: 'above', value: 10 } }));
    await judged();
    await rules.delete(caller, id);

    expect(await judged()).toMatchObject([
      { ruleName: 'Warm', condition: { value: 8 }, severity: 'warning', endReason: 'rule_changed' },
      { ruleName: 'Hot', condition: { value: 10 }, endReason: 'rule_deleted' },
    ]);
    expect(await commands(AnnounceResolution.type)).toMatchObject([
      { end: { reason: 'rule_changed' } },
      { end: { reason: 'rule_deleted' } },
    ]);
  });
});

describe('a back-test', () => {
  it('finds the alarms that the same rule raised live', async () => {
    const { get, caller, rule, ruleOf, report, wait, judged } = await startAlerts();
    const details = { condition: { type: 'outside', min: 2, max: 8 }, forSeconds: 90, hysteresis: 0.5 };
    await rule(details);
    for (const value of [5, 9, 9, 7.8, 5, 9, 5, 1, 1, 1]) {
      report(value);
      wait(60);
    }
    const live = await judged();

    const { alarms } = await get(BackTests).run(caller, ruleOf(details));

    expect(live).toHaveLength(2);
    expect(live).toMatchObject(
      alarms.map(({ firedAt, resolvedAt, value }) => ({ firedAt, resolvedAt, value })),
    );
  });
});

it("keeps a flapping gateway's alarm open, though a slower rule that joined it has seen it return", async () => {
  const { rule, presence, wait, judged } = await startAlerts();
  await rule(OFFLINE);
  await rule({ ...OFFLINE, forSeconds: 20 });
  wait(130);
  await judged();
  for (let count = 0; count < 10; count++) {
    presence(true);
    wait(1);
    presence(false);
    wait(1);
  }
  wait(25);
  presence(true);
  wait(1);
  presence(false);

  const alarms = await judged();

  expect(alarms.map(({ state }) => state)).toEqual([...Array(9).fill('resolved'), 'firing']);
});
