import { join } from 'node:path';
import { NATS_CALLOUT_USER, NATS_CONNECTIONS_USER, type ServiceName } from '@valvur/contracts';
import {
  acquireNats,
  freePort,
  generateNatsCredentials,
  LOOPBACK,
  NATS_STORE,
  operatorUrlOf,
  prepareNats,
} from '@valvur/servers';
import { makeTempDir, removeDir } from './temp-dir.ts';
import { startProcess, stopProcess } from './test-process.ts';

export interface TestNats {
  /** Without credentials. */
  readonly url: string;
  readonly mqttPort: number;
  /** With the credentials of the unrestricted user. See `natsOptionsOf`. */
  readonly operatorUrl: string;
  readonly passwordOf: (service: ServiceName) => string;
  readonly calloutPassword: string;
  readonly connectionsPassword: string;
  readonly calloutSeed: string;
  /** Comes back on the same ports; with `wipe`, having lost its disk. */
  readonly restart: (options?: { wipe?: boolean }) => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** A private broker with the configuration that `valvur start` uses. */
export async function startTestNats(): Promise<TestNats> {
  const source = await acquireNats();
  const dir = await makeTempDir('nats');
  const credentials = generateNatsCredentials();
  const [port, mqttPort] = [await freePort(), await freePort()];
  const { url, launch } = await prepareNats({ source, dir, port, mqttHost: LOOPBACK, mqttPort, credentials });
  let child = await startProcess(launch);

  return {
    url,
    mqttPort,
    operatorUrl: operatorUrlOf(url, credentials),
    passwordOf: (service) => credentials.passwords[service],
    calloutPassword: credentials.passwords[NATS_CALLOUT_USER],
    connectionsPassword: credentials.passwords[NATS_CONNECTIONS_USER],
    calloutSeed: credentials.calloutSeed,
    restart: async ({ wipe = false } = {}) => {
      await stopProcess(child);
      if (wipe) await removeDir(join(dir, NATS_STORE));
      child = await startProcess(launch);
    },
    stop: async () => {
      await stopProcess(child);
      await removeDir(dir);
    },
  };
}

/** The NATS client ignores credentials in a URL; this turns such a URL into options for `connect`. */
export function natsOptionsOf(url: string): { servers: string; user: string; pass: string } {
  const { protocol, host, username, password } = new URL(url);
  return { servers: `${protocol}//${host}`, user: username, pass: password };
}
