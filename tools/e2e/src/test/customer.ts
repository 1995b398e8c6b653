import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RegisteredGateway } from '@valvur/contracts';
import type { Stack, TestStack } from '@valvur/testing';
import { connectAsync, type IClientOptions } from 'mqtt';
import { expect, onTestFinished } from 'vitest';

export async function signIn(stack: Stack, account = stack.info.accounts.customer) {
  const { body } = await withBearer(stack, '').call('POST', '/auth/v1/token?grant_type=password', account);
  return withBearer(stack, body.access_token);
}

export async function inboxOf(stack: Stack, address: string) {
  const response = await fetch(`${stack.info.inboxUrl}/messages`);
  const messages = (await response.json()) as { to: string; subject: string; text: string }[];
  return messages.filter(({ to }) => to === address);
}

/** Uses the product as a customer's own program would: plain HTTP and a stock MQTT client. */
export function withBearer(stack: Stack, token: string) {
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(stack.info.url + path, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, text, body: JSON.parse(isJson ? text : 'null') };
  }

  async function create(path: string, body: unknown) {
    const created = await call('POST', `/api/v1/${path}`, body);
    expect(created).toMatchObject({ status: 201 });
    return created.body;
  }
  const list = async (path: string) => (await call('GET', `/api/v1/${path}`)).body.items;
  const register = (name = 'Fridge', siteId?: string): Promise<RegisteredGateway> =>
    create('gateways', { name, siteId });

  /** A connected gateway that has reported 5 °C, so that its sensor exists. */
  async function fridge(siteId?: string) {
    const gateway = await register('Fridge', siteId);
    const client = await connect(gateway);
    const report = (Temperature: number) =>
      client.publishAsync(`tele/${gateway.code}/SENSOR`, JSON.stringify({ DS18B20: { Temperature } }), {
        qos: 1,
      });
    await report(5);
    const latest = () => list(`readings/latest?gatewayId=${gateway.id}`);
    await expect.poll(latest, { interval: 5 }).toHaveLength(1);
    const [{ sensorId }] = await latest();

    const to = `${gateway.code}@clinic.example`;
    const rule = {
      name: 'Too warm',
      sensorId,
      kind: 'Temperature',
      condition: { type: 'above', value: 8 },
      actions: [{ type: 'email', to }],
    };
    const mail = () => inboxOf(stack, to);
    const history = async () =>
      (await list(`readings?gatewayId=${gateway.id}`)).map(({ value }: { value: number }) => value);
    return { gateway, client, sensorId, report, rule, mail, history };
  }

  return { token, call, create, list, register, fridge };
}

export type Customer = Awaited<ReturnType<typeof signIn>>;

/** The owner of a company of their own. */
export async function signInAsStranger(stack: Stack) {
  const { staff } = stack.info.accounts;
  const first = await signIn(stack, staff);
  if ((await first.list('companies')).length === 0)
    await first.create('companies', { name: 'Another company' });
  return signIn(stack, staff);
}

export async function connect({ mqtt }: RegisteredGateway, changes: IClientOptions = {}) {
  // Without retries, or a connection that is dropped while it signs in would never settle.
  const client = await connectAsync('', { ...mqtt, reconnectPeriod: 0, ...changes }, false);
  onTestFinished(() => client.endAsync(true));
  return client;
}

export function logOf(stack: TestStack, service: string) {
  const lines = readFileSync(join(stack.dataDir, 'logs', `${service}.log`), 'utf8').split('\n');
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}
