import type { ServiceName } from '@valvur/contracts';
import { answersReady, type Child, freePort, LOOPBACK, readServiceCommand } from '@valvur/servers';
import { startProcess, stopProcess } from './test-process.ts';

export interface TestReplica extends AsyncDisposable {
  readonly url: string;
  readonly process: Child;
}

/** One more process of a running stack's service. It shares the work, and edge sends it no requests. */
export async function startReplica(
  dataDir: string,
  service: ServiceName,
  settings: Readonly<Record<string, string | undefined>>,
): Promise<TestReplica> {
  const { args, env } = readServiceCommand(dataDir, service);
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const child = await startProcess({
    command: process.execPath,
    args,
    env: {
      ...settings,
      ...env,
      REPLICA_NAME: settings['REPLICA_NAME'],
      PORT: String(port),
      METRICS_PORT: undefined,
    },
    isReady: () => answersReady(url),
  });
  return { url, process: child, [Symbol.asyncDispose]: () => stopProcess(child) };
}
