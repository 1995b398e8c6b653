import { exec, execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { connect as connectNats } from '@nats-io/transport-node';
import type { RegisteredGateway } from '@valvur/contracts';
import {
  freePort,
  makeCertificate,
  makeTempDir,
  mosquittoPub,
  removeDir,
  startStack,
  type TestStack,
  VALVUR_MAIN,
} from '@valvur/testing';
import { connectAsync } from 'mqtt';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connect, type Customer, signIn } from './test/customer.ts';

const PACK = '[{"n":"probe","u":"Cel","v":4}]';

const dir = await makeTempDir('certificate');
const { tlsCert, tlsKey } = await makeCertificate(dir);
const natsPort = await freePort();

let stack: TestStack;
let customer: Customer;
beforeAll(async () => {
  stack = await startStack({
    flags: [`--tls-cert=${tlsCert}`, `--tls-key=${tlsKey}`, `--nats-port=${natsPort}`],
    env: { MQTT_PUBLIC_HOST: 'localhost' },
  });
  customer = await signIn(stack);
});
afterAll(async () => {
  await stack?.stop();
  await removeDir(dir);
});

const valuesOf = async ({ id }: RegisteredGateway) =>
  (await customer.list(`readings?gatewayId=${id}`)).map(({ value }: { value: number }) => value);

describe('--tls-cert and --tls-key', () => {
  it("take a reading with Tasmota's only cipher, and tell gateways to use TLS", async () => {
    const gateway = await customer.register();
    const asTasmota = { maxVersion: 'TLSv1.2', ciphers: 'ECDHE-RSA-AES128-GCM-SHA256' };
    const client = await connect(gateway, { protocol: 'mqtts', ca: readFileSync(tlsCert), ...asTasmota });

    await client.publishAsync(`senml/${gateway.code}/pack`, PACK);

    await expect.poll(() => valuesOf(gateway)).toEqual([4]);
    expect(gateway.mqtt).toMatchObject({ host: 'localhost', tls: true });
    expect(gateway.setup.tasmota).toContain('SetOption103 1');
    expect(gateway.setup.zigbee2mqtt).toContain('mqtts://localhost');
  });

  it('work with the set-up command as it is', async () => {
    const gateway = await customer.register();
    const PATH = `${dirname(await mosquittoPub())}:${process.env.PATH}`;

    await promisify(exec)(gateway.setup.mqtt, { env: { PATH, SSL_CERT_FILE: tlsCert } });

    await expect.poll(() => valuesOf(gateway)).toEqual([21.5]);
  });

  it('leave no way in without TLS', async () => {
    const { mqtt } = await customer.register();
    const plain = connectAsync(`mqtt://${mqtt.host}:${mqtt.port}`, { ...mqtt, reconnectPeriod: 0 }, false);
    await expect(plain).rejects.toThrow(/connect|ECONNRESET|header/i);
  });

  it('are followed by the simulator', async () => {
    const flags = [`--data-dir=${stack.dataDir}`, '--gateways=2', '--duration=3'];
    const { stdout } = await promisify(execFile)(process.execPath, [VALVUR_MAIN, 'simulate', ...flags]);
    expect(stdout).toContain('2 of 2 gateways connected');
  });
});

it('--nats-port is where a native gateway is sent, and acknowledged', async () => {
  const gateway = await customer.register();
  const { nats, mqtt } = gateway;
  expect(nats.url).toBe(`nats://127.0.0.1:${natsPort}`);
  const connection = await connectNats({
    servers: nats.url,
    user: mqtt.username,
    pass: mqtt.password,
    inboxPrefix: nats.inboxPrefix,
  });
  onTestFinished(() => connection.close());

  const reply = await connection.request(`${nats.subjectPrefix}.senml`, PACK, { timeout: 10_000 });

  expect(reply.json()).toMatchObject({ seq: expect.any(Number) });
  await expect.poll(() => valuesOf(gateway)).toEqual([4]);
});
