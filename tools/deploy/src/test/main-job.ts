import { connectAsync } from 'mqtt';
import { expect } from 'vitest';

export interface Account {
  email: string;
  password: string;
}

export async function apiAt(url: string, account: Account) {
  let token = '';
  async function call(path: string, body?: object) {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return JSON.parse(text);
  }
  token = (await call('/auth/v1/token?grant_type=password', account)).access_token;
  return call;
}

/** From a new gateway to the e-mail of its alarm. Returns the gateway's id. */
export async function doMainJob(
  { url, inboxUrl }: { url: string; inboxUrl: string },
  account: Account,
): Promise<string> {
  const call = await apiAt(url, account);
  const { id, code, mqtt } = await call('/api/v1/gateways', { name: 'Sample fridge' });
  // It tries again, as a gateway does: a cluster makes its MQTT streams at the first connection.
  const client = await connectAsync('', { ...mqtt, reconnectPeriod: 1_000 });
  try {
    const report = (Temperature: number) =>
      client.publishAsync(`tele/${code}/SENSOR`, JSON.stringify({ DS18B20: { Temperature } }), { qos: 1 });
    const latest = async () => (await call(`/api/v1/readings/latest?gatewayId=${id}`)).items;
    await report(5);
    await expect.poll(latest).toMatchObject([{ value: 5 }]);

    const to = `${code}@clinic.example`;
    const [{ sensorId }] = await latest();
    const actions = [{ type: 'email', to }];
    await call('/api/v1/rules', {
      name: 'Too warm',
      sensorId,
      kind: 'Temperature',
      condition: { type: 'above', value: 8 },
      actions,
    });
    await report(9);
    const mail = async () =>
      ((await (await fetch(`${inboxUrl}/messages`)).json()) as { to: string }[]).filter((it) => it.to === to);
    await expect.poll(mail).toMatchObject([{ subject: expect.stringContaining('Too warm') }]);
    return id;
  } finally {
    await client.endAsync(true);
  }
}
