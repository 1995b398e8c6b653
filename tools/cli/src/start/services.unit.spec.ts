import { SERVICES, STATEFUL_SERVICES } from '@valvur/contracts';
import { recordOf } from '@valvur/servers';
import { makeTempDir, removeDir } from '@valvur/testing';
import { afterAll, expect, it } from 'vitest';
import { pickPorts } from './addresses.ts';
import { loadSecrets } from './secrets.ts';
import { environmentOf } from './services.ts';

const dataDir = await makeTempDir('services');
afterAll(() => removeDir(dataDir));

const listeners = { host: '0.0.0.0', port: 8080, mqttPort: 1883 };
const secrets = loadSecrets(dataDir);
const plan = {
  ...listeners,
  dataDir,
  url: 'http://192.0.2.10:8080',
  ports: await pickPorts(listeners),
  secrets,
};
const infrastructure = {
  natsUrl: 'nats://127.0.0.1:4222',
  databaseUrl: 'postgres://admin',
  serviceDatabaseUrls: recordOf(STATEFUL_SERVICES, (service) => `postgres://${service}`),
  inboxUrl: 'http://127.0.0.1:8025',
  smtpUrl: 'smtp://user:secret@mail.example',
};
const usersOwn = { DATABASE_URL: infrastructure.databaseUrl, SMTP_URL: infrastructure.smtpUrl };

const holdersOf = (value: string) =>
  SERVICES.filter((service) =>
    Object.values({ ...usersOwn, ...environmentOf(service, plan, infrastructure) }).includes(value),
  );

it('opens only edge to the network, and tells gateways an address that they can reach', () => {
  expect(holdersOf('0.0.0.0')).toEqual(['edge']);
  expect(environmentOf('devices', plan, infrastructure).MQTT_PUBLIC_HOST).toBe('192.0.2.10');
});

it('sends native gateways to the network address only once --nats-port has opened it', () => {
  expect(environmentOf('devices', plan, infrastructure).NATS_PUBLIC_URL).toBe('nats://127.0.0.1:4222');
  expect(environmentOf('devices', { ...plan, natsPort: 4222 }, infrastructure).NATS_PUBLIC_URL).toBe(
    'nats://192.0.2.10:4222',
  );
});

it('gives each secret to the one service that needs it', () => {
  for (const service of STATEFUL_SERVICES) {
    expect(holdersOf(secrets.nats.passwords[service])).toEqual([service]);
    expect(holdersOf(secrets.secretKeys[service])).toEqual([service]);
    expect(holdersOf(`postgres://${service}`)).toEqual([service]);
  }
  expect(holdersOf(secrets.operatorKey)).toEqual(['identity']);
  expect(holdersOf(secrets.nats.calloutSeed)).toEqual(['devices']);
  expect(holdersOf(infrastructure.smtpUrl)).toEqual(['notifications']);
  expect(holdersOf(infrastructure.databaseUrl)).toEqual([]);
});
