import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from '@nats-io/transport-node';
import type { NatsSource } from '../acquire/acquire.ts';
import { containerLaunch } from '../acquire/container.ts';
import { hostAndPort, isListening, LOOPBACK } from '../ports.ts';
import type { Launch } from '../process/launch.ts';
import { ACCOUNTS_FILE, accountsConfig, serverConfig } from './config.ts';
import { type NatsCredentials, OPERATOR_USER } from './credentials.ts';

const CONFIG_FILE = 'nats.conf';
/** The folder inside `dir` that holds every stream. */
export const NATS_STORE = 'store';

export interface NatsOptions {
  readonly source: NatsSource;
  readonly dir: string;
  readonly port: number;
  readonly mqttHost: string;
  readonly mqttPort: number;
  readonly credentials: NatsCredentials;
}

export interface NatsServer {
  /** Without credentials. */
  readonly url: string;
  readonly launch: Launch;
}

/** Writes the broker's configuration into `dir` and says how to run it. */
export async function prepareNats(options: NatsOptions): Promise<NatsServer> {
  const { source, dir, port, mqttHost, mqttPort, credentials } = options;
  const listen = hostAndPort(LOOPBACK, port);
  const mqttListen = hostAndPort(mqttHost, mqttPort);
  const url = `nats://${listen}`;
  const isReady = async (): Promise<boolean> =>
    (await hasJetStream(url, credentials).catch(() => false)) && (await isListening(mqttHost, mqttPort));

  await writeAccountsFile(dir, credentials);
  const configFile = join(dir, CONFIG_FILE);

  if (source.kind === 'local') {
    await writeFile(configFile, serverConfig({ listen, mqttListen, storeDir: join(dir, NATS_STORE) }));
    return { url, launch: { command: source.program, args: ['--config', configFile], isReady } };
  }

  const inside = { listen: '0.0.0.0:4222', mqttListen: '0.0.0.0:1883', storeDir: `/data/${NATS_STORE}` };
  await writeFile(configFile, serverConfig(inside));
  const container = containerLaunch(source, {
    dir,
    ports: [`${listen}:4222`, `${mqttListen}:1883`],
    args: ['--config', `/data/${CONFIG_FILE}`],
  });
  return { url, launch: { ...container, isReady } };
}

/** Returns the path of the file. */
export async function writeAccountsFile(dir: string, credentials: NatsCredentials): Promise<string> {
  const path = join(dir, ACCOUNTS_FILE);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  await writeFile(path, accountsConfig(credentials), { mode: 0o600 });
  return path;
}

/** Rejects if the operator cannot sign in. */
export async function hasJetStream(url: string, credentials: NatsCredentials): Promise<boolean> {
  const connection = await connect({
    servers: url,
    user: OPERATOR_USER,
    pass: credentials.passwords[OPERATOR_USER],
    reconnect: false,
    timeout: 5000,
  });
  try {
    const reply = await connection.request('$JS.API.INFO', '', { timeout: 5000 });
    return reply.json<{ error?: unknown }>().error === undefined;
  } catch {
    return false;
  } finally {
    await connection.close();
  }
}
