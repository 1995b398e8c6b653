// The lists that are written by hand, so that a new service is left out of none.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES, STATEFUL_SERVICES } from '@valvur/contracts';
import { ROOT } from '@valvur/servers';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEPLOYABLES } from './deployables.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const missingFrom = (listed: string[], wanted: readonly string[]) =>
  wanted.filter((name) => !listed.includes(name));

it('deployables.ts has every service', () => {
  expect(missingFrom(DEPLOYABLES, SERVICES)).toEqual([]);
});

it('the umbrella chart depends on every deployable', () => {
  const charts = parse(read('charts/valvur/Chart.yaml')).dependencies.map(({ name }) => name);
  expect(missingFrom(charts, DEPLOYABLES)).toEqual([]);
});

it("the network policy of the chart's PostgreSQL admits every stateful service", () => {
  const [, peers] = /range list (.*) }}/.exec(read('charts/valvur/templates/postgres.yaml'))!;
  expect(missingFrom(peers.replaceAll('"', '').split(' '), STATEFUL_SERVICES)).toEqual([]);
});

it('the Compose file runs every deployable', () => {
  const { services } = parse(read('deploy/compose/compose.yaml'));
  expect(missingFrom(Object.keys(services), DEPLOYABLES)).toEqual([]);
});

it("the Compose file gives both servers every service's password", () => {
  const { nats, provision } = parse(read('deploy/compose/compose.yaml')).services;
  const natsPasswords = SERVICES.map((name) => `NATS_PASSWORD_${name.toUpperCase()}`);
  const databasePasswords = STATEFUL_SERVICES.map((name) => `DATABASE_PASSWORD_${name.toUpperCase()}`);
  expect(missingFrom(Object.keys(nats.environment), natsPasswords)).toEqual([]);
  expect(missingFrom(Object.keys(provision.environment), databasePasswords)).toEqual([]);
});
