import { join } from 'node:path';
import {
  acquireNats,
  acquirePostgres,
  adoptExternalDatabase,
  adoptExternalNats,
  ensureDatabase,
  isListening,
  type Launch,
  LOOPBACK,
  type PerStatefulService,
  prepareNats,
  preparePostgres,
  provisionDatabase,
  ROOT,
  type TlsIdentity,
} from '@valvur/servers';
import type { Supervisor } from '../supervisor/supervisor.ts';
import type { Listeners, Ports } from './addresses.ts';
import { nodeLaunch } from './node-launch.ts';
import type { Secrets } from './secrets.ts';

const DATABASE = 'valvur';

/** What is settled about a stack before any process starts. */
export interface StackPlan extends Listeners {
  readonly dataDir: string;
  readonly url: string;
  readonly ports: Ports;
  readonly secrets: Secrets;
  readonly mqttTls?: TlsIdentity;
}

export interface Infrastructure {
  /** Without credentials. */
  readonly natsUrl: string;
  /** The administrator's. */
  readonly databaseUrl: string;
  readonly serviceDatabaseUrls: PerStatefulService;
  readonly inboxUrl: string;
  readonly smtpUrl: string;
}

/** Starts what the services stand on. A server that the environment names is used instead of one of our own. */
export async function startInfrastructure(plan: StackPlan, supervisor: Supervisor): Promise<Infrastructure> {
  const natsUrl = await startNats(plan, supervisor);
  const database = await startDatabase(plan, supervisor);
  await supervisor.startTier({ inbox: inboxLaunch(plan) });
  return {
    natsUrl,
    ...database,
    inboxUrl: `http://${LOOPBACK}:${plan.ports.inbox}`,
    smtpUrl: process.env.SMTP_URL || `smtp://${LOOPBACK}:${plan.ports.smtp}`,
  };
}

async function startNats(plan: StackPlan, supervisor: Supervisor): Promise<string> {
  const common = { dir: join(plan.dataDir, 'nats'), mqttPort: plan.mqttPort, credentials: plan.secrets.nats };
  if (process.env.NATS_URL) return adoptExternalNats({ ...common, url: process.env.NATS_URL });

  const source = await acquireNats();
  const { url, launch } = await prepareNats({
    ...common,
    source,
    host: plan.natsPort === undefined ? LOOPBACK : plan.host,
    port: plan.ports.nats,
    mqttHost: plan.host,
    mqttTls: plan.mqttTls,
  });
  await supervisor.startTier({ nats: launch });
  return url;
}

async function startDatabase(
  { dataDir, ports, secrets }: StackPlan,
  supervisor: Supervisor,
): Promise<Pick<Infrastructure, 'databaseUrl' | 'serviceDatabaseUrls'>> {
  const external = process.env.DATABASE_URL;
  if (external) {
    return {
      databaseUrl: external,
      serviceDatabaseUrls: await adoptExternalDatabase(external, secrets.databasePasswords),
    };
  }

  const databaseUrl = await startOwnDatabase(dataDir, ports.postgres, secrets.postgresPassword, supervisor);
  return {
    databaseUrl,
    serviceDatabaseUrls: await provisionDatabase(databaseUrl, secrets.databasePasswords),
  };
}

/** Returns the administrator's URL. */
export async function startOwnDatabase(
  dataDir: string,
  port: number,
  password: string,
  supervisor: Supervisor,
): Promise<string> {
  const source = await acquirePostgres();
  const { url, launch } = await preparePostgres({ source, dir: join(dataDir, 'postgres'), port, password });
  await supervisor.startTier({ postgres: launch });
  return ensureDatabase(url, DATABASE);
}

function inboxLaunch({ dataDir, ports }: StackPlan): Launch {
  return {
    ...nodeLaunch('inbox', join(ROOT, 'tools/inbox/dist/main.mjs'), {
      INBOX_DIR: join(dataDir, 'inbox'),
      PORT: String(ports.inbox),
      SMTP_PORT: String(ports.smtp),
    }),
    isReady: () => isListening(LOOPBACK, ports.inbox),
  };
}
