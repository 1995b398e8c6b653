import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { routes, SERVICES } from '@valvur/contracts';
import { isListening } from '@valvur/servers';
import { freePort, makeTempDir, removeDir, startStack, type TestStack, VALVUR_MAIN } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ApiClient } from './api/client.ts';
import { Session } from './api/session.ts';
import { fingerprintOf } from './supervisor/process-identity.ts';

const RECOVERY = { timeout: 90_000 };
const DEMO_GATEWAYS = 6;

function valvur(...args: string[]) {
  const env = { ...process.env, NATS_URL: undefined };
  return new Promise<{ code: unknown; stdout: string; lines: string[] }>((resolve) => {
    execFile(process.execPath, [VALVUR_MAIN, ...args], { env, timeout: 100_000 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, lines: stderr.trim().split('\n') }),
    );
  });
}

const isRunning = (pid: number) => fingerprintOf(pid) !== undefined;

describe('a mistake gets one line', () => {
  let dataDir: string;
  beforeAll(async () => {
    dataDir = await makeTempDir('mistake');
  });
  afterAll(() => removeDir(dataDir));

  it.each(['--port', '--mqtt-port', '--nats-port'])('a taken %s', async (flag) => {
    const taken = await freePort();
    const squatter = createServer().listen(taken, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');

    const free = [`--port=${await freePort()}`, `--mqtt-port=${await freePort()}`];
    expect(await valvur('start', '--data-dir', dataDir, ...free, `${flag}=${taken}`)).toMatchObject({
      code: 1,
      lines: [`Port ${taken} is already in use. Choose another with ${flag}.`],
    });
  });

  it.each([
    [['start', '--port=80x'], 'from 1 to 65535'],
    [['start', '--tls-cert=certificate.pem'], 'together'],
    [['start', '--host='], 'must not be empty'],
    [['start', `--data-dir=${VALVUR_MAIN}`], 'as the data folder'],
    [['simulate', '--gateways=0'], 'from 1 to'],
    [['simulate'], 'No stack is running'],
  ])('%j', async ([command, ...args], explanation) => {
    expect(await valvur(command!, '--data-dir', dataDir, ...args)).toMatchObject({
      code: 1,
      lines: [expect.stringContaining(explanation)],
    });
  });
});

// One stack, which these tests take through its life in order.
describe('a stack with the demo', () => {
  let stack: TestStack;
  beforeAll(async () => {
    stack = await startStack({ demo: true });
  });
  afterAll(() => stack?.stop());

  const api = () => new ApiClient(stack.info.url, new AbortController().signal);
  const signIn = () => new Session(api(), stack.info.accounts.customer);

  async function contents() {
    const customer = signIn();
    const gateways = await customer.call(routes.listGateways, { query: {} });
    const rules = await customer.call(routes.listRules, { query: { scope: 'sensor' } });
    return { gateways: gateways.items.map(({ id, name }) => ({ id, name })), rules: rules.items };
  }

  /** Waits until that many gateways have had a reading stored that is newer than this call. */
  async function expectFreshReadings(gateways: number) {
    const since = Date.now();
    const reporting = async () => {
      const { items } = await signIn().call(routes.listLatestReadings, { query: { limit: 1000 } });
      return new Set(items.filter(({ at }) => Date.parse(at) > since).map(({ gatewayId }) => gatewayId)).size;
    };
    await expect.poll(reporting, { ...RECOVERY, interval: 1000 }).toBe(gateways);
  }

  /** Unlike stack.json, the supervisor's own list has the inbox too. */
  function childPids(): number[] {
    const ledger = JSON.parse(readFileSync(join(stack.dataDir, 'processes.json'), 'utf8'));
    return Object.values<{ pid: number }>(ledger).map(({ pid }) => pid);
  }

  const ownServers = process.env.DATABASE_URL ? ['nats'] : ['nats', 'postgres'];

  it('describes itself in a stack.json that only its user can read', async () => {
    const file = join(stack.dataDir, 'stack.json');
    const account = {
      email: expect.stringMatching(/\.example$/),
      password: expect.stringMatching(/^.{16,}$/),
    };
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
      url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
      mqttPort: expect.any(Number),
      natsUrl: expect.stringMatching(/^nats:\/\/operator:.+@127\.0\.0\.1:\d+$/),
      databaseUrl: expect.stringMatching(/^postgres(ql)?:\/\//),
      inboxUrl: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
      metricsUrls: expect.objectContaining({
        edge: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/metrics$/),
      }),
      pids: Object.fromEntries(
        [...SERVICES, 'marketing', ...ownServers].map((name) => [name, expect.any(Number)]),
      ),
      accounts: { customer: account, staff: account },
    });
    for (const secretFile of ['stack.json', 'secrets.json', 'demo-gateways.json', 'nats/accounts.conf']) {
      expect(statSync(join(stack.dataDir, secretFile)).mode & 0o777).toBe(0o600);
    }
    expect(await (await fetch(`${stack.info.inboxUrl}/messages`)).json()).toBeInstanceOf(Array);
  });

  it('prints its address, and sign-ins that work', async () => {
    await expect.poll(() => stack.supervisor.tail).toContain(stack.info.url);
    for (const account of Object.values(stack.info.accounts)) {
      expect(stack.supervisor.tail).toContain(account.password);
      const session = await api().call(routes.issueToken, {
        query: { grant_type: 'password' },
        body: account,
      });
      expect(session.user.email).toBe(account.email);
    }
  });

  it('has a sample company that is alive', async () => {
    const companies = await signIn().call(routes.listCompanies, { query: {} });
    expect(companies.items).toMatchObject([{ name: expect.stringContaining('sample'), role: 'owner' }]);
    const { gateways, rules } = await contents();
    expect(gateways.map(({ name }) => name).sort()).toEqual([
      'Factory line',
      'Greenhouse',
      'Office floor',
      'Pharmacy fridge',
      'Server room',
      'Warehouse',
    ]);
    expect(rules).toHaveLength(9);
    await expectFreshReadings(DEMO_GATEWAYS);
  });

  it('refuses a second start on its data folder, and is not disturbed by it', async () => {
    const before = readFileSync(join(stack.dataDir, 'stack.json'), 'utf8');
    expect(await valvur('start', '--data-dir', stack.dataDir)).toMatchObject({
      code: 1,
      lines: [expect.stringContaining(`already running on ${stack.dataDir} (pid ${stack.supervisor.pid})`)],
    });
    expect(readFileSync(join(stack.dataDir, 'stack.json'), 'utf8')).toBe(before);
    expect(childPids().every(isRunning)).toBe(true);
  });

  it('takes simulated gateways, and the same ones on the next run', async () => {
    const simulate = (count: number) =>
      valvur(
        'simulate',
        '--data-dir',
        stack.dataDir,
        `--gateways=${count}`,
        '--interval=0.5',
        '--duration=6',
      );
    const [first] = await Promise.all([simulate(4), expectFreshReadings(DEMO_GATEWAYS + 4)]);
    expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('4 of 4 gateways connected') });

    expect((await simulate(5)).stdout).toContain('5 of 5 gateways connected');
    expect((await contents()).gateways).toHaveLength(DEMO_GATEWAYS + 5);
  });

  it.each(['telemetry', ...ownServers])(
    'restarts %s when it is killed, and readings flow again',
    async (name) => {
      const killed = stack.info.pids[name]!;
      process.kill(killed, 'SIGKILL');
      const isReplaced = () => stack.info.pids[name] !== killed && isRunning(stack.info.pids[name]!);
      await expect.poll(isReplaced, RECOVERY).toBe(true);
      await expectFreshReadings(DEMO_GATEWAYS);
    },
  );

  it('clears up after a supervisor that was killed, and has kept its data', async () => {
    const [before, accounts, orphans] = [await contents(), stack.info.accounts, childPids()];
    stack.supervisor.signal('SIGKILL');
    await stack.restart();

    expect(orphans.filter(isRunning)).toEqual([]);
    expect(stack.info.accounts).toEqual(accounts);
    expect(await contents()).toEqual(before);
    await expectFreshReadings(DEMO_GATEWAYS);
  });

  it.each(['SIGINT', 'SIGTERM'] as const)(
    'leaves nothing behind on %s, and comes back as it was',
    async (signal) => {
      const [before, { url, mqttPort }, pids] = [await contents(), stack.info, childPids()];
      stack.supervisor.signal(signal);

      expect(await stack.supervisor.ended).toBe('exit code 0');
      expect(pids.filter(isRunning)).toEqual([]);
      expect(await isListening('127.0.0.1', Number(new URL(url).port))).toBe(false);
      expect(await isListening('127.0.0.1', mqttPort)).toBe(false);
      expect(existsSync(join(stack.dataDir, 'stack.json'))).toBe(false);

      await stack.restart();
      expect(await contents()).toEqual(before);
    },
  );
});
