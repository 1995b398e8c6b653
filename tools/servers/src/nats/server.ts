import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from '@nats-io/transport-node';
import type { NatsSource } from '../acquire/acquire.ts';
import { containerLaunch } from '../acquire/container.ts';
import { EVERY_ADDRESS, hostAndPort, isListening, LOOPBACK } from '../ports.ts';
import type { Launch } from '../process/launch.ts';
import { ACCOUNTS_FILE, accountsConfig, type ServerAddresses, serverConfig } from './config.ts';
import { type NatsCredentials, OPERATOR_USER } from './credentials.ts';

const CONFIG_FILE = 'nats.conf';
const CERTIFICATE_FILE = 'mqtt-certificate.pem';
const KEY_FILE = 'mqtt-key.pem';
/** The folder inside `dir` that holds every stream. */
export const NATS_STORE = 'store';

/** Both in PEM. */
export interface TlsIdentity {
  readonly certificate: string;
  readonly key: string;
}

export interface NatsOptions {
  readonly source: NatsSource;
  readonly dir: string;
  /** Of the native listener; loopback by default. */
  readonly host?: string;
  readonly port: number;
  readonly mqttHost: string;
  readonly mqttPort: number;
  readonly mqttTls?: TlsIdentity;
  readonly credentials: NatsCredentials;
}

export interface NatsServer {
  /** Without credentials. */
  readonly url: string;
  readonly launch: Launch;
}

/** Writes the broker's configuration into `dir` and says how to run it. */
export async function prepareNats(options: NatsOptions): Promise<NatsServer> {
  const { source, dir, host = LOOPBACK, port, mqttHost, mqttPort, mqttTls, credentials } = options;
  const listen = hostAndPort(host, port);
  const mqttListen = hostAndPort(mqttHost, mqttPort);
  const url = `nats://${hostAndPort(EVERY_ADDRESS.includes(host) ? LOOPBACK : host, port)}`;
  const isReady = async (): Promise<boolean> =>
    (await hasJetStream(url, credentials).catch(() => false)) && (await isListening(mqttHost, mqttPort));

  await writeAccountsFile(dir, credentials);
  await writeTlsFiles(dir, mqttTls);
  const configFile = join(dir, CONFIG_FILE);
  const pathsUnder = (root: string): Omit<ServerAddresses, 'listen' | 'mqttListen'> => ({
    storeDir: join(root, NATS_STORE),
    mqttTlsFiles: mqttTls && { certificate: join(root, CERTIFICATE_FILE), key: join(root, KEY_FILE) },
  });

  if (source.kind === 'local') {
    await writeFile(configFile, serverConfig({ listen, mqttListen, ...pathsUnder(dir) }));
    return { url, launch: { command: source.program, args: ['--config', configFile], isReady } };
  }

  const inside = { listen: '0.0.0.0:4222', mqttListen: '0.0.0.0:1883', ...pathsUnder('/data') };
  await writeFile(configFile, serverConfig(inside));
  const container = containerLaunch(source, {
    dir,
    ports: [`${listen}:4222`, `${mqttListen}:1883`],
    args: ['--config', `/data/${CONFIG_FILE}`],
  });
  return { url, launch: { ...container, isReady } };
}

/** Copies, since a container sees only `dir`, and a restarted broker must present what its clients expect. */
async function writeTlsFiles(dir: string, tls: TlsIdentity | undefined): Promise<void> {
  if (!tls) return rm(join(dir, KEY_FILE), { force: true });
  await writeFile(join(dir, CERTIFICATE_FILE), tls.certificate);
  await writeFile(join(dir, KEY_FILE), tls.key, { mode: 0o600 });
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
