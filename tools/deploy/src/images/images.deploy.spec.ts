import { readFile } from 'node:fs/promises';
import { join, matchesGlob } from 'node:path';
import { SERVICES } from '@valvur/contracts';
import { acquirePostgres, ensureDatabase, preparePostgres, ROOT } from '@valvur/servers';
import { freePort, launchBrowser, startProcess, startReceiver, stopProcess } from '@valvur/testing';
import postgres from 'postgres';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { DEPLOYABLES } from '../deployables.ts';
import { doMainJob } from '../test/main-job.ts';
import { startComposeStack } from './test/compose-stack.ts';
import { readImage } from './test/image.ts';
import { buildNextDashboard, buildNextDevices } from './test/next-version.ts';

const outside = await startReceiver(() => ({ status: 200, body: {} }));
const stack = await startComposeStack({
  CANARY_SECONDS: '2',
  DEAD_MAN_URL: new URL('/alive', outside.url).href,
  OTEL_EXPORTER_OTLP_ENDPOINT: new URL(outside.url).origin,
});
const sql = postgres(stack.databaseUrl, { max: 1 });
afterAll(async () => {
  await sql.end();
  await stack.remove();
  await outside[Symbol.asyncDispose]();
});

const { account } = stack;
const receivedAt = (path: string) => outside.received.filter((request) => request.path === path);
const metricsOf = async (name: string) => (await fetch(`http://${stack.hosts[name]}:9090/metrics`)).text();

async function dashboardHeading() {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${stack.url}/en/login`);
  await page.getByLabel('E-mail').fill(account.email);
  await page.getByLabel('Password').fill(account.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('main').getByText('Sample fridge').first().waitFor();
  return page.getByRole('heading', { level: 1 }).textContent();
}

describe('the Compose file', () => {
  it('has a read-only image without root for every deployable, from files that the build context keeps', async () => {
    const kept = (await readFile(join(ROOT, '.dockerignore'), 'utf8')).match(/(?<=^!).+/gm)!;
    for (const name of [...DEPLOYABLES, 'provision']) {
      const { build, read_only } = stack.services[name];
      const { user, sources } = await readImage(build.dockerfile, build.args);
      expect({ name, user, read_only }).toEqual({ name, user: '1000:1000', read_only: true });
      expect(
        sources.filter((source) => !kept.some((glob) => matchesGlob(`${source}x`, `${glob}/**`))),
      ).toEqual([]);
    }
    const published = Object.keys(stack.services).filter((name) => stack.services[name].ports);
    expect(published).toEqual(['edge', 'keycloak', 'nats']);
  });

  it('runs the main job, the panel and the public site', async () => {
    await doMainJob(stack, account);

    expect(await dashboardHeading()).toBe('Dashboard');
    expect(await (await fetch(`${stack.url}/en`)).text()).toMatch(/<h1[^>]*>.+<\/h1>/);
    for (const path of ['/remotes/admin/none.js', '/remotes/marketing/%2e%2e%2freadyz']) {
      expect((await fetch(stack.url + path)).status).toBe(404);
    }
    expect(await stack.strayFiles()).toEqual([]);
  });
});

describe('watching it', () => {
  it('finds every metric that the dashboard and the alert rules use, and none at the public address', async () => {
    const served = (await Promise.all(SERVICES.map(metricsOf))).join('\n');
    const files = ['alerts.yaml', 'dashboard.json'].map((name) =>
      readFile(join(ROOT, 'deploy/monitoring', name), 'utf8'),
    );
    const used = new Set((await Promise.all(files)).join().match(/\b(valvur|process)_\w+/g));

    expect(used.size).toBeGreaterThan(15);
    expect(
      [...used].filter((name) => !served.includes(`# TYPE ${name.replace(/_(bucket|count)$/, '')} `)),
    ).toEqual([]);
    expect(served).toContain('valvur_readings_total{service="telemetry"} 2');
    expect(served).toMatch(/valvur_reading_to_delivery_seconds_count\{.*channel="email".*\} 1/);
    for (const name of SERVICES.filter((it) => it !== 'edge')) {
      const gauges = (await metricsOf(name)).match(
        /^valvur_(consumer_lag_seconds|relay_lag_seconds|dead_letters)\b/gm,
      );
      expect({ name, gauges: new Set(gauges).size }).toEqual({ name, gauges: 3 });
      expect((await fetch(`http://${stack.hosts[name]}:8080/statusz`)).status).toBe(200);
    }
    expect(await (await fetch(`${stack.url}/metrics`)).text()).not.toContain('valvur_errors_total');
  });

  it('follows a request and an alarm across services in one trace each', async () => {
    const spans = () =>
      receivedAt('/v1/traces')
        .flatMap(({ body }) => JSON.parse(body.toString()).resourceSpans)
        .flatMap(({ resource, scopeSpans }) => {
          const service = resource.attributes.find(({ key }: never) => key === 'service.name').value
            .stringValue;
          return scopeSpans[0].spans.map((span: object) => ({ ...span, service }));
        });
    const ancestry = (service: string, name: string) => {
      const chain = [];
      let span = spans().find((it) => it.service === service && it.name === name);
      for (; span; span = spans().find((it) => it.spanId === span.parentSpanId))
        chain.unshift(`${span.service}: ${span.name}`);
      return chain;
    };

    await expect
      .poll(() => ancestry('alerts', 'devices.gateway.registered'))
      .toEqual([
        'edge: POST /api/v1/gateways',
        'devices: POST /api/v1/gateways',
        'alerts: devices.gateway.registered',
      ]);
    await expect
      .poll(() => ancestry('notifications', 'send email'))
      .toEqual([
        'alerts: raise alarm',
        'notifications: notifications.announce-alarm',
        'notifications: send email',
      ]);
  });

  it("pings the dead man's switch only while the canary comes through", async () => {
    const canaryAge = async () =>
      Number(/^valvur_canary_age_seconds\S* (.+)/m.exec(await metricsOf('notifications'))?.[1]);
    await expect.poll(() => receivedAt('/alive').length).toBeGreaterThan(1);

    await stack.stop('alerts');
    await expect.poll(canaryAge).toBeGreaterThan(4);
    const pings = receivedAt('/alive').length;
    await expect.poll(canaryAge).toBeGreaterThan(10);
    expect(receivedAt('/alive')).toHaveLength(pings);

    await stack.deploy('alerts');
    await expect.poll(() => receivedAt('/alive').length).toBeGreaterThan(pings);
  });
});

describe('releasing parts alone', () => {
  it('runs the main job with devices and the dashboard a version ahead, and after they are rolled back', async () => {
    const [devices, dashboard] = [join(stack.dir, 'next-devices'), join(stack.dir, 'next-dashboard')];
    await buildNextDevices(devices);
    await buildNextDashboard(dashboard);
    await stack.deploy('devices', { 'services/devices/dist/': devices });
    await stack.deploy('dashboard', { 'frontends/dashboard/dist/': dashboard });

    const id = await doMainJob(stack, account);
    const [event] =
      await sql`select schema_version, data from devices.events where aggregate_id = ${id} order by position`;
    expect(event).toMatchObject({ schema_version: 2, data: { colour: 'teal' } });
    expect(await dashboardHeading()).toBe('Next dashboard');

    await Promise.all([stack.deploy('devices'), stack.deploy('dashboard')]);
    await doMainJob(stack, account);
    expect(
      await stack.valvur(['rebuild', 'devices', `--nats-url=nats://${stack.hosts.nats}:4222`]),
    ).toContain('gateways: 3 rows');
    expect(await stack.valvur(['dead-letters', 'list', `--nats-url=nats://${stack.hosts.nats}:4222`])).toBe(
      '',
    );
  });

  it('serves the rest while a remote is away', async () => {
    await stack.stop('admin');

    expect((await fetch(`${stack.url}/remotes/admin/mf-manifest.json`)).status).toBe(503);
    expect(await dashboardHeading()).toBe('Dashboard');
  });
});

it("backs a deployment up, and restores it into another server's empty database", async () => {
  const backup = join(stack.dir, 'backup');
  const source = await acquirePostgres();
  const PATH = `${source.kind === 'local' ? source.binDir : ''}:${process.env.PATH}`;
  await stack.valvur(['backup', backup, `--keys=${stack.keysFile}`], { PATH });
  const other = await preparePostgres({
    source,
    dir: join(stack.dir, 'other'),
    port: await freePort(),
    password: 'sample',
    disposable: true,
  });
  const server = await startProcess(other.launch);
  onTestFinished(() => stopProcess(server));
  const restoreInto = async (name: string) =>
    stack.valvur(['restore', backup], { PATH, DATABASE_URL: await ensureDatabase(other.url, name) });

  await expect(restoreInto('misnamed')).rejects.toThrow('needs a database named "valvur"');
  await restoreInto('valvur');
  await expect(restoreInto('valvur')).rejects.toThrow('is in use');

  const { host } = new URL(other.url);
  const asTelemetry = postgres(
    `postgres://valvur_telemetry:${stack.keys.DATABASE_PASSWORD_TELEMETRY}@${host}/valvur`,
  );
  onTestFinished(() => asTelemetry.end());
  expect(await asTelemetry`select from readings`).toHaveLength(6);
  await expect(asTelemetry`select from identity.users`).rejects.toThrow('permission denied');
});
