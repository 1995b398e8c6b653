import { Display } from '@valvur/contracts';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Owner, type Services, startServices } from '../test/start-services.ts';

let services: Services;
let owner: Owner;
beforeAll(async () => {
  services = await startServices(['devices', 'telemetry', 'alerts', 'notifications', 'content']);
  owner = await services.owner('owner@clinic.example');
});
afterAll(() => services.stop());

const gatewayWith = (keys: string[], more = {}) =>
  services.gatewayWith(
    owner,
    keys.map((n) => ({ n, u: 'Cel', v: 5 })),
    more,
  );
const screenOf = (...sensorIds: string[]) =>
  owner.ok('POST', 'screens', { name: 'Hall', language: 'tr', sensorIds });
const view = (code: string, address = '192.0.2.1') =>
  services.visitor.call('GET', `displays/${code}`, undefined, { 'x-valvur-client': address });

it('shows its sensors in order with their alarms, and nothing of any other', async () => {
  const site = await owner.ok('POST', 'sites', { name: 'Ward', timeZone: 'Europe/Tallinn' });
  const { sensorIds, report } = await gatewayWith(['a', 'b', 'hidden'], { siteId: site.id });
  for (const key of ['a', 'hidden']) {
    const rule = {
      sensorId: sensorIds[key],
      kind: 'Temperature',
      condition: { type: 'above', value: 8 },
      actions: [],
    };
    await owner.ok('POST', 'rules', { name: `Warm ${key}`, ...rule });
  }
  const { code } = await screenOf(sensorIds.b, sensorIds.a);

  await report(['a', 'hidden'].map((n) => ({ n, u: 'Cel', v: 9 })));

  await expect.poll(() => owner.list('alarms')).toHaveLength(2);
  await expect
    .poll(async () => Display.parse((await view(code.toUpperCase())).body))
    .toMatchObject({
      timeZone: 'Europe/Tallinn',
      alarmsKnown: true,
      sensors: [
        { name: 'b', alarms: [], gatewayOnline: true, staleAfterSeconds: 2700 },
        { name: 'a', alarms: [{ ruleName: 'Warm a', acknowledged: false }] },
      ],
      series: expect.arrayContaining([
        expect.objectContaining({ value: 9, trend: [...Array(23).fill(null), 7] }),
      ]),
    });
  expect(String((await view(code)).bytes)).not.toMatch(new RegExp(`hidden|${sensorIds.hidden}`));
  expect(JSON.stringify(services.running.content.logs).toLowerCase()).not.toContain(code);
});

it('follows a replaced sensor, drops a deleted one, and is hidden from a member of another site', async () => {
  const site = await owner.ok('POST', 'sites', { name: 'Annex', timeZone: 'UTC' });
  const [first, second] = [
    await gatewayWith(['old', 'new'], { siteId: site.id }),
    await gatewayWith(['other']),
  ];
  const nurse = await services.member(owner, 'nurse@clinic.example', { role: 'viewer', siteIds: [site.id] });
  const { id } = await screenOf(second.sensorIds.other, first.sensorIds.new);
  const sensorIds = async () => (await owner.ok('GET', `screens/${id}`)).sensorIds;
  expect(await nurse.list('screens')).toEqual([]);

  await owner.ok('POST', `sensors/${first.sensorIds.old}/replacement`, { sensorId: first.sensorIds.new });
  await expect.poll(sensorIds).toEqual([second.sensorIds.other, first.sensorIds.old]);
  await owner.ok('DELETE', `gateways/${second.id}`);

  await expect.poll(sensorIds).toEqual([first.sensorIds.old]);
  expect(await nurse.list('screens')).toMatchObject([{ id }]);
});

it('stops guessing from an address, but not the screens that already hang there', async () => {
  const { sensorIds } = await gatewayWith(['a']);
  const [hanging, unseen] = [await screenOf(sensorIds.a), await screenOf(sensorIds.a)];
  const statusOf = async (code: string) => (await view(code, '192.0.2.9')).status;
  await statusOf(hanging.code);

  const guesses = await Promise.all(Array.from({ length: 25 }, (_, n) => statusOf(`guess${n}`)));

  expect(guesses.filter((status) => status === 404)).toHaveLength(20);
  expect([await statusOf(hanging.code), await statusOf(unseen.code)]).toEqual([200, 429]);
  services.rig.clock.time += 10 * 60_000;
  const replaced = await owner.ok('POST', `screens/${hanging.id}/code`);
  expect([await statusOf(hanging.code), await statusOf(replaced.code)]).toEqual([404, 200]);
});

it('says that alarms are unknown while alerts is away', async () => {
  const [{ code }] = await owner.list('screens');

  await services.running.alerts.stop();

  expect((await view(code)).body).toMatchObject({ alarmsKnown: false });
});
