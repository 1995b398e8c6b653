import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startStack, type TestStack } from '@valvur/testing';
import postgres from 'postgres';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Customer, signIn, signInAsStranger } from './test/customer.ts';

const KEY = 'sample-weather-key';
const REFUSED_LATITUDE = 80;

/** Stands in for Open-Meteo. It is as many degrees warm as the place is north. */
const provider = createServer((request, response) => {
  const query = new URL(request.url!, 'http://provider.example').searchParams;
  const latitude = Number(query.get('latitude'));
  if (query.get('apikey') !== KEY || latitude === REFUSED_LATITUDE) {
    response.writeHead(400).end(JSON.stringify({ error: true, reason: `Cannot answer ${request.url}` }));
    return;
  }
  const asked = Object.fromEntries(
    query
      .get('current')!
      .split(',')
      .map((name) => [name, 1]),
  );
  const current = { ...asked, time: 1_780_000_000, temperature_2m: latitude };
  response.end(JSON.stringify({ current, daily: { sunrise: [1_779_990_000], sunset: [1_780_030_000] } }));
});

let stack: TestStack;
let owner: Customer;
let sql: postgres.Sql;

beforeAll(async () => {
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  const WEATHER_URL = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
  stack = await startStack({ env: { WEATHER_URL, WEATHER_API_KEY: KEY } });
  owner = await signIn(stack);
  sql = postgres(stack.info.databaseUrl);
});
afterAll(async () => {
  await sql.end();
  await stack.stop();
  provider.close();
});

const siteAt = (latitude: number | null) => ({
  name: 'Sample site',
  timeZone: 'UTC',
  coordinates: latitude === null ? null : { latitude, longitude: 27 },
});
const weatherAt = async (id: string, who = owner) =>
  (await who.call('GET', `/api/v1/weather?siteId=${id}`)).body;
const storedPlaces = (id: string) =>
  sql`select from devices.site_locations where site_id = ${id} and (latitude, longitude) is distinct from (null, null)`;

it("follows a site's coordinates", async () => {
  const { id } = await owner.create('sites', siteAt(38.4237));
  await expect
    .poll(() => weatherAt(id))
    .toMatchObject({ state: 'ready', current: { temperature: 38.42, condition: 'clear' } });
  expect(await weatherAt(id, await signInAsStranger(stack))).toMatchObject({ code: 'site_not_found' });

  await owner.call('PUT', `/api/v1/sites/${id}`, siteAt(0));
  await expect.poll(() => weatherAt(id)).toMatchObject({ current: { temperature: 0 } });

  await owner.call('PUT', `/api/v1/sites/${id}`, siteAt(null));
  await expect.poll(() => weatherAt(id)).toEqual({ state: 'no_coordinates', current: null });
});

it('is unavailable when the provider refuses, which is logged without the key', async () => {
  const { id } = await owner.create('sites', siteAt(REFUSED_LATITUDE));

  await expect.poll(() => weatherAt(id)).toEqual({ state: 'unavailable', current: null });
  await expect.poll(stack.logs).toContain('HTTP 400 Cannot answer');
  expect(await stack.logs()).not.toContain(KEY);
});

it('forgets where a deleted site was, even if a command about it comes late', async () => {
  const { id } = await owner.create('sites', siteAt(41));
  await expect.poll(() => storedPlaces(id)).toHaveLength(1);

  await owner.call('DELETE', `/api/v1/sites/${id}`);
  await expect.poll(() => storedPlaces(id)).toHaveLength(0);

  const [company] = await owner.list('companies');
  const command = {
    id: crypto.randomUUID(),
    type: 'devices.locate-site',
    correlationId: crypto.randomUUID(),
    data: {
      siteId: id,
      companyId: company.id,
      coordinates: siteAt(41).coordinates,
      at: new Date().toISOString(),
    },
  };
  await sql`insert into identity.command_outbox (receiver, command) values ('devices', ${sql.json(command)})`;
  await expect
    .poll(() => sql`select from identity.command_outbox where receiver = 'devices'`)
    .toHaveLength(0);
  expect(await storedPlaces(id)).toHaveLength(0);
});

it("forgets where a closed company's sites were", async () => {
  const { id } = await owner.create('sites', siteAt(42));
  await expect.poll(() => storedPlaces(id)).toHaveLength(1);

  const { password } = stack.info.accounts.customer;
  expect(await owner.call('POST', '/api/v1/account/deletion', { password })).toMatchObject({ status: 204 });

  await expect.poll(() => storedPlaces(id)).toHaveLength(0);
});
