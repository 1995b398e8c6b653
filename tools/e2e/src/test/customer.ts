import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RegisteredGateway } from '@valvur/contracts';
import type { TestStack } from '@valvur/testing';
import { connectAsync, type IClientOptions } from 'mqtt';
import { expect, onTestFinished } from 'vitest';

/** Uses the product as a customer's own program would: plain HTTP and a stock MQTT client. */
export async function signIn(stack: TestStack, account = stack.info.accounts.customer) {
  const { url, inboxUrl } = stack.info;

  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...headers },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: JSON.parse((await response.text()) || 'null') };
  }

  let token = '';
  token = (await call('POST', '/auth/v1/token?grant_type=password', account)).body.access_token;

  async function create(path: string, body: unknown) {
    const created = await call('POST', `/api/v1/${path}`, body);
    expect(created).toMatchObject({ status: 201 });
    return created.body;
  }
  const list = async (path: string) => (await call('GET', `/api/v1/${path}`)).body.items;
  const register = (name = 'Fridge'): Promise<RegisteredGateway> => create('gateways', { name });

  /** A connected gateway that has reported 5 °C, so that its sensor exists. */
  async function fridge() {
    const gateway = await register();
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
    const mail = async () => {
      const messages = (await (await fetch(`${inboxUrl}/messages`)).json()) as {
        to: string;
        subject: string;
      }[];
      return messages.filter((message) => message.to === to);
    };
    const history = async () =>
      (await list(`readings?gatewayId=${gateway.id}`)).map(({ value }: { value: number }) => value);
    return { gateway, client, sensorId, report, rule, mail, history };
  }

  return { token, call, create, list, register, fridge };
}

export type Customer = Awaited<ReturnType<typeof signIn>>;

/** The owner of a company of their own. */
export async function signInAsStranger(stack: TestStack) {
  const { staff } = stack.info.accounts;
  const first = await signIn(stack, staff);
  if ((await first.list('companies')).length === 0)
    await first.create('companies', { name: 'Another company' });
  return signIn(stack, staff);
}

export async function connect({ mqtt }: RegisteredGateway, changes: IClientOptions = {}) {
  const client = await connectAsync({ ...mqtt, reconnectPeriod: 0, ...changes });
  onTestFinished(() => client.endAsync(true));
  return client;
}

export function logOf(stack: TestStack, service: string) {
  const lines = readFileSync(join(stack.dataDir, 'logs', `${service}.log`), 'utf8').split('\n');
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}
