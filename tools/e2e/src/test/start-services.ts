import { alerts } from '@valvur/alerts';
import { billing } from '@valvur/billing';
import { content } from '@valvur/content';
import { pathPrefixesOf, type Sensor } from '@valvur/contracts';
import { devices } from '@valvur/devices';
import { identity } from '@valvur/identity';
import { type Message, startInbox } from '@valvur/inbox';
import { createRig } from '@valvur/kit/test';
import { notifications } from '@valvur/notifications';
import { telemetry } from '@valvur/telemetry';
import { freePort, makeTempDir, removeDir } from '@valvur/testing';
import { expect, vi } from 'vitest';

const SERVICES = { devices, telemetry, alerts, notifications, billing, content };
const OPERATOR_KEY = 'a-sample-operator-key-of-full-length';
const PASSWORD = 'a sample pass phrase';

/**
 * Real services in this process, beside identity, on one clock that the test owns. It is for what takes
 * hours or years. Requests go straight to the service that edge would choose.
 */
export async function startServices(names: (keyof typeof SERVICES)[], given: Record<string, string> = {}) {
  const cleanups = new AsyncDisposableStack();
  const dir = cleanups.adopt(await makeTempDir('services'), removeDir);
  const ports = { httpPort: await freePort(), smtpPort: await freePort() };
  const inbox = cleanups.adopt(await startInbox({ dir, ...ports }), (it) => it.stop());
  const rig = await createRig((cleanUp) => cleanups.defer(cleanUp));
  const auth = await rig.start(identity, {
    OPERATOR_KEY,
    STAFF_NEED_SECOND_FACTOR: 'false',
    AUTH_REQUESTS_PER_ADDRESS: '10000',
  });
  const settings = {
    JWKS_URL: `${auth.url}/auth/v1/.well-known/jwks.json`,
    SMTP_URL: inbox.smtpUrl,
    STORAGE_DIR: `${dir}/files`,
    NATS_CALLOUT_PASSWORD: rig.nats.calloutPassword,
    NATS_CALLOUT_SEED: rig.nats.calloutSeed,
    NATS_CONNECTIONS_PASSWORD: rig.nats.connectionsPassword,
    MQTT_PUBLIC_HOST: '127.0.0.1',
    MQTT_PUBLIC_PORT: String(rig.nats.mqttPort),
    ...given,
  };
  const startReplica = (name: keyof typeof SERVICES) => rig.start(SERVICES[name], settings);
  const running = { identity: auth } as Record<keyof typeof SERVICES | 'identity', typeof auth>;
  for (const name of names) running[name] = await startReplica(name);

  function urlOf(path: string) {
    const owner = names.find((name) =>
      pathPrefixesOf(name).some((prefix) => `${path.split('?')[0]}/`.startsWith(`${prefix}/`)),
    );
    return running[owner ?? 'identity'].url + path;
  }

  function callerWith(headersOf: () => Promise<Record<string, string>>) {
    /** A path is under `/api/v1` unless it begins with a slash. A `Blob` goes as it is. */
    async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
      const response = await fetch(urlOf(path.startsWith('/') ? path : `/api/v1/${path}`), {
        method,
        redirect: 'manual',
        headers: { 'content-type': 'application/json', ...(await headersOf()), ...headers },
        body: body instanceof Blob ? body : JSON.stringify(body),
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      const isJson = /json/.test(response.headers.get('content-type') ?? '');
      return {
        status: response.status,
        headers: response.headers,
        bytes,
        body: JSON.parse(isJson ? String(bytes) : 'null'),
      };
    }
    async function ok(...request: Parameters<typeof call>) {
      const { status, body } = await call(...request);
      if (status >= 300)
        throw new Error(`${request[0]} ${request[1]} gave ${status}: ${JSON.stringify(body)}`);
      return body;
    }
    return { call, ok, headersOf, list: async (path: string) => (await ok('GET', path)).items };
  }
  const visitor = callerWith(async () => ({}));

  /** Signs in again whenever the clock has moved. */
  async function user(email: string, more = {}) {
    const account = { email, password: PASSWORD };
    const operator = { authorization: `Bearer ${OPERATOR_KEY}` };
    const { id } = await visitor.ok(
      'POST',
      '/auth/v1/admin/users',
      { ...account, email_confirm: true, ...more },
      operator,
    );
    let session = { at: 0, token: '' };
    const caller = callerWith(async () => {
      if (Math.abs(rig.clock.time - session.at) > 30 * 60_000) {
        const { access_token: token } = await visitor.ok(
          'POST',
          '/auth/v1/token?grant_type=password',
          account,
        );
        session = { at: rig.clock.time, token };
      }
      return { authorization: `Bearer ${session.token}` };
    });
    return { ...caller, id: id as string, ...account };
  }

  async function owner(email: string, name = 'Sample clinic', language = 'en') {
    const caller = await user(email, { user_metadata: { language } });
    return { ...caller, companyId: (await caller.ok('POST', 'companies', { name })).id as string };
  }

  const mailTo = async (address: string) =>
    ((await (await fetch(`${inbox.url}/messages`)).json()) as Message[]).filter(({ to }) => to === address);

  async function member(of: typeof visitor, email: string, access: object) {
    const caller = await user(email);
    await of.ok('POST', 'invitations', { email, ...access });
    await expect.poll(() => mailTo(email)).toHaveLength(1);
    const [, token] = /token=([\w-]+)/.exec((await mailTo(email))[0]!.text)!;
    await caller.ok('POST', 'invitations/acceptance', { token });
    return caller;
  }

  /** A gateway whose sensors have each reported once by SenML, and a way to report again. */
  async function gatewayWith(of: typeof visitor, records: { n: string; u: string; v: number }[], more = {}) {
    const gateway = await of.ok('POST', 'gateways', { name: 'Depot', ...more });
    const authorization = `Basic ${btoa(`${gateway.mqtt.username}:${gateway.mqtt.password}`)}`;
    const report = (pack: object[]) => visitor.ok('POST', 'ingest/senml', pack, { authorization });
    const sensors = () => of.list(`sensors?gatewayId=${gateway.id}`);
    await report(records);
    await vi.waitUntil(async () => (await sensors()).length === records.length, 30_000);
    const sensorIds: Record<string, string> = Object.fromEntries(
      (await sensors()).map(({ key, id }: Sensor) => [key, id]),
    );
    return { ...gateway, report, sensorIds };
  }

  const staff = await user('staff@valvur.example', { role: 'staff' });
  const stop = () => cleanups.disposeAsync();
  return {
    rig,
    dir,
    running,
    startReplica,
    urlOf,
    callerWith,
    visitor,
    staff,
    user,
    owner,
    member,
    gatewayWith,
    mailTo,
    stop,
  };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
export type Owner = Awaited<ReturnType<Services['owner']>>;
