import { join } from 'node:path';
import { connect, type NatsConnection } from '@nats-io/transport-node';
import { loadSecrets, pickPorts, serviceLaunches, type StackPlan } from '@valvur/cli/start';
import { type ServiceName, SERVICES } from '@valvur/contracts';
import {
  acquirePostgres,
  answersReady,
  ensureDatabase,
  freePort,
  type Launch,
  LOOPBACK,
  OPERATOR_USER,
  preparePostgres,
  provisionDatabase,
} from '@valvur/servers';
import postgres from 'postgres';
import { type Backend, startBalancer } from './balancer.ts';
import { Member } from './member.ts';
import { type NatsNode, prepareNatsNodes } from './nats-nodes.ts';

export interface Shape {
  /** Of each service. */
  replicas?: number;
  natsNodes?: number;
  /** For every service. */
  settings?: Record<string, string>;
}

export interface Deployment extends AsyncDisposable {
  plan: StackPlan;
  postgres: Member;
  natsNodes: NatsNode[];
  replicasOf: (service: ServiceName) => Member[];
  members: Member[];
  /** The operator's ways in. */
  sql: postgres.Sql;
  nats: NatsConnection;
}

/** The product's processes on loopback, each behind a balancer as in a cluster. Their logs are kept in `dir`. */
export async function startDeployment(dir: string, smtpUrl: string, shape: Shape): Promise<Deployment> {
  await using opened = new AsyncDisposableStack();
  const startAll = async (members: Member[]): Promise<void> => {
    opened.defer(async () => {
      await Promise.all(members.map((member) => member.kill()));
    });
    await Promise.all(members.map((member) => member.start()));
  };
  const plan = await planIn(dir);
  const { ports, secrets } = plan;

  const natsNodes = await prepareNatsNodes(shape.natsNodes ?? 1, dir, secrets.nats);
  const mqttListeners = natsNodes.map(({ member, mqttPort }) => ({ member, port: mqttPort }));
  opened.use(await startBalancer(ports.nats, natsNodes));
  opened.use(await startBalancer(plan.mqttPort, mqttListeners));
  const natsUrl = `nats://${LOOPBACK}:${ports.nats}`;
  const natsUrls = natsNodes.map(({ port }) => `nats://${LOOPBACK}:${port}`);

  const database = await preparePostgres({
    source: await acquirePostgres(),
    dir: join(dir, 'postgres'),
    port: ports.postgres,
    password: secrets.postgresPassword,
  });
  const postgresMember = new Member('postgres', database.launch, dir);
  const servers = [postgresMember, ...natsNodes.map(({ member }) => member)];
  await startAll(servers);
  // Only a clean stop frees its shared memory.
  opened.defer(async () => {
    await postgresMember.stop();
  });
  const databaseUrl = await ensureDatabase(database.url, 'valvur');

  const launches = serviceLaunches(plan, {
    natsUrl,
    databaseUrl,
    serviceDatabaseUrls: await provisionDatabase(databaseUrl, secrets.databasePasswords),
    smtpUrl,
    inboxUrl: '',
  });
  const replicas = new Map<ServiceName, Member[]>();
  for (const service of SERVICES) {
    const backends = await replicate(service, launches[service], dir, {
      ...shape,
      settings: { NATS_URL: natsUrls.join(), ...shape.settings },
    });
    opened.use(await startBalancer(ports[service], backends));
    replicas.set(
      service,
      backends.map(({ member }) => member),
    );
  }
  const services = [...replicas.values()].flat();
  await startAll(services);

  const operator = { user: OPERATOR_USER, pass: secrets.nats.passwords[OPERATOR_USER] };
  const nats = await connect({
    servers: natsUrls,
    ...operator,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
  });
  opened.defer(() => nats.close());
  const sql = postgres(databaseUrl, { max: 2, onnotice: () => undefined });
  opened.defer(() => sql.end({ timeout: 1 }));

  const running = opened.move();
  return {
    plan,
    postgres: postgresMember,
    natsNodes,
    replicasOf: (service) => replicas.get(service) ?? [],
    members: [...servers, ...services],
    sql,
    nats,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

async function planIn(dataDir: string): Promise<StackPlan> {
  const listeners = { host: LOOPBACK, port: await freePort(), mqttPort: await freePort() };
  return {
    ...listeners,
    dataDir,
    url: `http://${LOOPBACK}:${listeners.port}`,
    ports: await pickPorts(listeners),
    secrets: loadSecrets(dataDir),
  };
}

async function replicate(
  service: ServiceName,
  launch: Launch,
  dataDir: string,
  { replicas = 1, natsNodes = 1, settings }: Shape,
): Promise<Backend[]> {
  const backends: Backend[] = [];
  for (let index = 0; index < replicas; index++) {
    const name = `${service}-${index}`;
    const port = await freePort();
    const env = {
      ...launch.env,
      PORT: String(port),
      METRICS_PORT: undefined,
      REPLICA_NAME: name,
      STREAM_REPLICAS: String(natsNodes),
      // The customer's webhook is on loopback.
      ALLOW_PRIVATE_DESTINATIONS: 'true',
      ...settings,
    };
    const isReady = (): Promise<boolean> => answersReady(`http://${LOOPBACK}:${port}`);
    backends.push({ member: new Member(name, { ...launch, env, isReady }, dataDir), port });
  }
  return backends;
}
