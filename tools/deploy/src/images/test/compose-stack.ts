import { randomInt } from 'node:crypto';
import { copyFile, cp, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { startInbox } from '@valvur/inbox';
import {
  acquireFromCondaForge,
  acquirePostgres,
  answersReady,
  type Child,
  ensureDatabase,
  preparePostgres,
  ROOT,
  run,
} from '@valvur/servers';
import { freePort, makeTempDir, removeDir, startProcess, stopProcess } from '@valvur/testing';
import { DEPLOYABLES } from '../../deployables.ts';
import { apiAt } from '../../test/main-job.ts';
import { readImage } from './image.ts';
import { startNatsServers } from './nats-servers.ts';

/**
 * The Compose file without an engine. Each image's files are unpacked outside the checkout and run by its command, with
 * the environment that Compose works out, on a loopback address of its own. Only addresses and volumes' paths differ.
 */
export async function startComposeStack(extraSettings: Record<string, string> = {}, natsServers = 1) {
  await using cleanups = new AsyncDisposableStack();
  const dir = cleanups.adopt(await makeTempDir('compose'), removeDir);
  const network = `127.${randomInt(1, 255)}.${randomInt(1, 255)}`;
  const hosts = Object.fromEntries(
    [...DEPLOYABLES, 'nats'].map((name, index) => [name, `${network}.${index + 1}`]),
  );
  const url = `http://${hosts.edge}:8080`;
  const inbox = cleanups.adopt(
    await startInbox({ dir: join(dir, 'inbox'), httpPort: await freePort(), smtpPort: await freePort() }),
    (it) => it.stop(),
  );

  const keysText = await run(process.execPath, [join(ROOT, 'tools/cli/dist/main.mjs'), 'keys']);
  const keys = parseEnv(keysText) as Record<string, string>;
  const project = join(dir, 'deploy/compose');
  await cp(join(ROOT, 'deploy'), join(dir, 'deploy'), {
    recursive: true,
    filter: (path) => !path.endsWith('.env'),
  });
  await writeFile(join(project, '.env'), `${keysText}\nPUBLIC_URL=${url}\nMQTT_PUBLIC_HOST=${hosts.nats}\n`);
  await writeFile(join(project, 'notifications.env'), `SMTP_URL=${inbox.smtpUrl}\n`);
  const compose = await acquireFromCondaForge('docker-compose');
  const { services } = JSON.parse(
    await run(compose, ['--profile=keycloak', 'config', '--format=json'], { cwd: project }),
  );

  const postgresPort = await freePort();
  const postgres = await preparePostgres({
    source: await acquirePostgres(),
    dir: join(dir, 'postgres'),
    port: postgresPort,
    password: services.postgres.environment.POSTGRES_PASSWORD,
    disposable: true,
  });
  cleanups.adopt(await startProcess(postgres.launch), stopProcess);
  const databaseUrl = await ensureDatabase(postgres.url, services.postgres.environment.POSTGRES_DB);
  const natsHosts = Array.from(
    { length: natsServers },
    (_, index) => `${network}.${DEPLOYABLES.length + 1 + index}`,
  );
  for (const server of await startNatsServers(dir, natsHosts, services.nats.environment))
    cleanups.adopt(server, stopProcess);

  const resolver = join(dir, 'resolve-hosts.mjs');
  await copyFile(join(import.meta.dirname, 'resolve-hosts.mjs'), resolver);
  const notInherited = Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => name !== 'PATH')
      .map((name) => [name, undefined]),
  );

  async function unpack(name: string, builds?: Record<string, string>) {
    const { build, environment = {} } = services[name];
    const image = await readImage(build.dockerfile, build.args);
    const cwd = await mkdtemp(join(dir, `${name}-`));
    await image.unpackInto(cwd, builds);
    const inside = Object.entries<string>({ ...image.env, ...environment, ...extraSettings }).map(
      ([variable, value]) => [
        variable,
        value
          .replace('0.0.0.0', hosts[name] ?? '')
          .replace('@postgres:5432', `@127.0.0.1:${postgresPort}`)
          .replace('nats://nats:4222', natsHosts.map((host) => `nats://${host}:4222`).join())
          .replace(/^\/data/, dir),
      ],
    );
    const env = { ...notInherited, ...Object.fromEntries(inside), TEST_HOSTS: JSON.stringify(hosts) };
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --import=${resolver}`;
    const [command, ...args] = image.entrypoint;
    return { command: command!, args, cwd, env };
  }

  const cli = await unpack('provision');
  const valvur = (args: string[], env = {}) =>
    run(cli.command, [...cli.args, ...args], { cwd: cli.cwd, env: { ...cli.env, ...env } });
  await valvur(services.provision.command);

  const running = new Map<string, { child: Child; cwd: string; files: string[] }>();
  const filesIn = (folder: string) => readdir(folder, { recursive: true });
  async function stop(name: string) {
    const { child } = running.get(name) ?? {};
    if (child) await stopProcess(child);
  }
  /** Replaces its container. */
  async function deploy(name: string, builds?: Record<string, string>) {
    const launch = await unpack(name, builds);
    const files = await filesIn(launch.cwd);
    await stop(name);
    const child = await startProcess({
      ...launch,
      isReady: () => answersReady(`http://${hosts[name]}:8080`),
    });
    running.set(name, { child, cwd: launch.cwd, files });
  }
  cleanups.defer(async () => {
    await Promise.all(DEPLOYABLES.map(stop));
  });
  await Promise.all(DEPLOYABLES.map((name) => deploy(name)));

  /** Files that programs have made beside themselves, which a read-only file system would refuse. */
  async function strayFiles() {
    const lists = [...running.values()].map(async ({ cwd, files }) =>
      (await filesIn(cwd)).filter((it) => !files.includes(it)),
    );
    return (await Promise.all(lists)).flat();
  }

  const account = { email: 'owner@clinic.example', password: 'a long sample password 7' };
  await fetch(`${url}/auth/v1/admin/users`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${keys.OPERATOR_KEY}` },
    body: JSON.stringify({ ...account, email_confirm: true }),
  });
  await (
    await apiAt(url, account)
  )('/api/v1/companies', { name: 'Sample clinic' });

  const all = cleanups.move();
  const keysFile = join(project, '.env');
  const parts = { url, account, dir, hosts, keys, keysFile, services, databaseUrl, inboxUrl: inbox.url };
  return { ...parts, valvur, deploy, stop, strayFiles, remove: () => all.disposeAsync() };
}
