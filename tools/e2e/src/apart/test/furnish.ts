import type { RegisteredGateway } from '@valvur/contracts';
import type { Stack } from '@valvur/testing';
import { connectAsync } from 'mqtt';
import { expect } from 'vitest';
import { type Customer, signIn } from '../../test/customer.ts';
import { eventually, newMember, type Person } from '../../test/people.ts';

export interface Furnishing {
  stack: Stack;
  /** Is in every name, so that a leak can be recognised. */
  mark: string;
  siteId: string;
  /** Makes what belongs to the whole company. */
  owner: Customer;
  /** Works at the site, and has the personal things. */
  keeper: Person;
  webhookUrl: string;
  cleanups: AsyncDisposableStack;
}

/** One of every kind of thing that a request can name, by its id. */
export async function furnish(given: Furnishing) {
  const [addressees, fleet, personal] = await Promise.all([
    addresseesOf(given),
    fleetOf(given),
    personalThingsOf(given),
  ]);
  const [alarms, views] = await Promise.all([alarmsOn(fleet, given), viewsOf(fleet, given)]);
  return { site: given.siteId, ...addressees, ...fleet, ...personal, ...alarms, ...views };
}

export type Furniture = Awaited<ReturnType<typeof furnish>>;

const idOf = async (creation: Promise<{ id: string }>) => (await creation).id;

async function addresseesOf({ stack, mark: name, siteId, owner, keeper, webhookUrl }: Furnishing) {
  const siteIds = [siteId];
  const viewer = { role: 'viewer', siteIds };
  const contact = await idOf(
    owner.create('contacts', { name, email: `contact@${name}.example`, phone: '+905550000001' }),
  );
  const recipients = [{ type: 'member', id: keeper.id, channels: ['inapp', 'email'] }];
  return {
    contact,
    scenario: await idOf(owner.create('scenarios', { name, siteIds, timeZone: 'UTC', recipients })),
    webhook: await idOf(owner.create('webhooks', { name, url: webhookUrl })),
    apiKey: await idOf(owner.create('api-keys', { name, siteIds, scopes: ['gateways:read'] })),
    invitation: await idOf(owner.create('invitations', { email: `invited@${name}.example`, ...viewer })),
    member: await idOf(newMember(stack, owner, `viewer@${name}.example`, viewer, name)),
  };
}

/** It stays connected, so that it can be sent commands. */
async function fleetOf({ mark: name, siteId, keeper, cleanups }: Furnishing) {
  const { id, code, mqtt }: RegisteredGateway = await keeper.register(name, siteId);
  const client = await connectAsync('', { ...mqtt, reconnectPeriod: 0 }, false);
  cleanups.defer(() => client.endAsync(true));
  const probes = { [name]: { Temperature: 9 }, [`${name}-spare`]: { Temperature: 5 } };
  await client.publishAsync(`tele/${code}/SENSOR`, JSON.stringify(probes), { qos: 1 });
  await client.publishAsync(`tele/${code}/STATE`, '{"POWER":"ON"}', { qos: 1 });
  await client.publishAsync(`tele/${code}/SENSOR`, 'not JSON', { qos: 1 });

  const sensors = await eventually(keeper, `sensors?gatewayId=${id}`, ({ items }) => items[2] && items);
  await eventually(keeper, `gateways/${id}`, ({ online, type }) => online && type === 'tasmota');
  const sensorWith = (key: string): string => sensors.find((it: { key: string }) => it.key === key).id;
  const relay: string = sensors.find((it: { switchable: boolean }) => it.switchable).id;

  const command = await idOf(keeper.create('commands', { type: 'switch', sensorId: relay, on: true }));
  await client.publishAsync(`stat/${code}/RESULT`, '{"POWER":"ON"}', { qos: 1 });
  await eventually(keeper, `commands/${command}`, ({ settledAt }) => settledAt);
  return { gateway: id, sensor: sensorWith(name), spareSensor: sensorWith(`${name}-spare`), relay, command };
}

type Fleet = Awaited<ReturnType<typeof fleetOf>>;

async function personalThingsOf({ stack, mark: name, owner, keeper }: Furnishing) {
  const otherDevice = await signIn(stack, keeper);
  const claims = JSON.parse(Buffer.from(otherDevice.token.split('.')[1]!, 'base64url').toString());
  const totp = { factor_type: 'totp', friendly_name: name };
  const { body: factor } = await keeper.call('POST', '/auth/v1/factors', totp);
  const { body: challenge } = await keeper.call('POST', `/auth/v1/factors/${factor.id}/challenge`, {});
  const { body: user } = await keeper.call('GET', '/auth/v1/user');

  await owner.call('POST', '/storage/v1/bucket', { name });
  expect(await owner.call('POST', `/storage/v1/object/${name}/plan.json`, { name })).toMatchObject({
    status: 200,
  });
  return {
    user: keeper.id,
    session: claims.session_id as string,
    factor: factor.id as string,
    challenge: challenge.id as string,
    identity: user.identities[0].identity_id as string,
    bucket: name,
  };
}

async function alarmsOn({ sensor, spareSensor }: Fleet, { mark: name, keeper }: Furnishing) {
  const tooWarm = { kind: 'Temperature', condition: { type: 'above', value: 8 }, actions: [] };
  const rule = await idOf(keeper.create('rules', { name, sensorId: sensor, ...tooWarm }));
  const alarm: string = await eventually(keeper, `alarms?ruleId=${rule}`, ({ items }) => items[0]?.id);
  const delivery: string = await eventually(keeper, `deliveries?alarmId=${alarm}`, ({ items }) => {
    const sent = items.filter(({ state }: { state: string }) => state !== 'queued');
    return sent.length === 2 && sent[0].id;
  });
  return {
    rule,
    alarm,
    delivery,
    inboxItem: (await keeper.list('inbox'))[0].id as string,
    window: await idOf(keeper.create('maintenance-windows', { name, sensorId: spareSensor })),
  };
}

async function viewsOf({ gateway, sensor }: Fleet, { mark: name, keeper }: Furnishing) {
  const upload = async (): Promise<string> =>
    (await keeper.call('POST', `/api/v1/attachments?name=${name}.json`, { name })).body.id;
  const attachment = await upload();
  const question = { subject: name, text: name, gatewayId: gateway, attachments: [attachment] };

  const series = [{ sensorId: sensor, kind: 'Temperature' }];
  const report = await idOf(
    keeper.create('reports', {
      name,
      type: 'line',
      series,
      period: { type: 'last', days: 2 },
      language: 'en',
    }),
  );
  const run: string = (await keeper.call('POST', `/api/v1/reports/${report}/runs`, {})).body.id;
  await eventually(keeper, `report-runs/${run}`, ({ state }) => state === 'done');
  return {
    report,
    run,
    screen: await idOf(keeper.create('screens', { name, language: 'en', sensorIds: [sensor] })),
    ticket: await idOf(keeper.create('tickets', question)),
    attachment,
    unsentAttachment: await upload(),
    otherUnsentAttachment: await upload(),
  };
}
