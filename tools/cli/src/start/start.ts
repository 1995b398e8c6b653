import { rmSync } from 'node:fs';
import {
  hostAndPort,
  operatorUrlOf,
  servicesFileOf,
  stackFileOf,
  type StackInfo,
  UserError,
} from '@valvur/servers';
import type { Fleet } from '@valvur/simulator';
import { ApiClient } from '../api/client.ts';
import { Session } from '../api/session.ts';
import { aborted } from '../interruption.ts';
import { writeJsonFile } from '../json-file.ts';
import { Supervisor } from '../supervisor/supervisor.ts';
import { ensureAccounts } from './accounts.ts';
import { checkListeners, type Listeners, pickPorts, publicHostOf } from './addresses.ts';
import { bannerOf } from './banner.ts';
import { claimDataFolder } from './data-folder.ts';
import { type DemoOptions, startDemo } from './demo.ts';
import { type StackPlan, startInfrastructure } from './infrastructure.ts';
import { loadMqttTls, type TlsFiles } from './mqtt-tls.ts';
import { once } from './once.ts';
import { loadSecrets } from './secrets.ts';
import { checkBuilt, metricsUrlsOf, rendererLaunch, serviceLaunches } from './services.ts';

export interface StartOptions extends Listeners, TlsFiles {
  readonly dataDir: string;
  readonly demo: boolean;
}

/** Runs the whole product until the signal aborts. However it ends, every process has stopped by then. */
export async function start(options: StartOptions, signal: AbortSignal): Promise<void> {
  const { dataDir } = options;
  const release = await claimDataFolder(dataDir);
  const removeStackFile = (): void => rmSync(stackFileOf(dataDir), { force: true });
  removeStackFile();

  const supervisor = new Supervisor({ dataDir, report: console.error });
  // This also ends any wait for a process that is still starting.
  signal.addEventListener('abort', () => {
    console.error('Stopping');
    void supervisor.stop();
  });
  try {
    await supervisor.endLeftovers();
    const plan = await planStack(options);
    signal.throwIfAborted();
    await runStack(plan, options.demo, supervisor, signal);
  } finally {
    await supervisor.stop();
    removeStackFile();
    release();
  }
}

async function planStack(options: StartOptions): Promise<StackPlan> {
  const { dataDir, host, port, mqttPort, natsPort } = options;
  const listeners = { host, port, mqttPort, natsPort };
  const mqttTls = loadMqttTls(options);
  const ownsBroker = !process.env.NATS_URL;
  if (!ownsBroker && (mqttTls || natsPort !== undefined)) {
    throw new UserError(
      "With NATS_URL, set TLS and ports in that server's configuration, not with --tls-cert or --nats-port.",
    );
  }
  await checkListeners(listeners, ownsBroker);
  checkBuilt();
  return {
    ...listeners,
    dataDir,
    url: `http://${hostAndPort(publicHostOf(host), port)}`,
    ports: await pickPorts(listeners),
    secrets: loadSecrets(dataDir),
    mqttTls,
  };
}

async function runStack(
  plan: StackPlan,
  withDemo: boolean,
  supervisor: Supervisor,
  signal: AbortSignal,
): Promise<void> {
  const { dataDir, secrets } = plan;
  console.error('Starting NATS and PostgreSQL');
  const infrastructure = await startInfrastructure(plan, supervisor);
  console.error('Starting the services');
  const services = serviceLaunches(plan, infrastructure);
  writeJsonFile(servicesFileOf(dataDir), services);
  await supervisor.startTier({ ...services, marketing: rendererLaunch(plan) });

  const stack = {
    url: plan.url,
    mqttPort: plan.mqttPort,
    mqttCertificate: plan.mqttTls?.certificate,
    natsUrl: operatorUrlOf(infrastructure.natsUrl, secrets.nats),
    databaseUrl: infrastructure.databaseUrl,
    inboxUrl: infrastructure.inboxUrl,
    metricsUrls: metricsUrlsOf(plan),
    accounts: secrets.accounts,
  };
  console.error(withDemo ? 'Preparing the accounts and the demo' : 'Preparing the accounts');
  const api = new ApiClient(plan.url, signal);
  await once(dataDir, 'accounts', () => ensureAccounts(api, secrets));
  const customer = new Session(api, secrets.accounts.customer);
  const demo = withDemo ? await startDemoOrWarn({ dataDir, stack, api, customer, signal }) : undefined;
  try {
    signal.throwIfAborted();
    supervisor.onPidChange = () => writeStackFile(dataDir, stack, supervisor);
    writeStackFile(dataDir, stack, supervisor);
    console.log(bannerOf(stack, dataDir));
    await aborted(signal);
  } finally {
    await demo?.stop();
  }
}

/** Real gateways may depend on this stack, so trouble with the demo does not stop it. */
async function startDemoOrWarn(options: DemoOptions): Promise<Fleet | undefined> {
  try {
    return await startDemo(options);
  } catch (error) {
    if (options.signal.aborted || !(error instanceof UserError)) throw error;
    console.error(`Carrying on without the demo. ${error.message}`);
    return undefined;
  }
}

function writeStackFile(dataDir: string, stack: Omit<StackInfo, 'pids'>, supervisor: Supervisor): void {
  // The inbox is an aid, not a part of the product.
  const pids = Object.fromEntries([...supervisor.pids].filter(([name]) => name !== 'inbox'));
  writeJsonFile(stackFileOf(dataDir), { ...stack, pids } satisfies StackInfo);
}
