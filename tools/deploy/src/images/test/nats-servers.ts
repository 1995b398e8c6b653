import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { acquireNats, isListening } from '@valvur/servers';
import { startProcess } from '@valvur/testing';

/** From the files in `dir`'s copy of `deploy/nats`: one server, or a cluster if there are several hosts. */
export async function startNatsServers(dir: string, hosts: string[], keys: Record<string, string>) {
  const source = await acquireNats();
  const command = source.kind === 'local' ? source.program : 'nats-server';
  const routes = JSON.stringify(hosts.map((host) => `nats://route:sample@${host}:6222`));
  const isCluster = hosts.length > 1;

  async function start(host: string, index: number) {
    const original = await readFile(
      join(dir, 'deploy/nats', isCluster ? 'cluster.conf' : 'single.conf'),
      'utf8',
    );
    const moved = original
      .replaceAll(/port: (\d+)/g, `listen: "${host}:$1"`)
      .replace('/data', join(dir, `nats-${index}`));
    const config = join(dir, 'deploy/nats', `moved-${index}.conf`);
    await writeFile(config, moved);
    const env = {
      ...keys,
      NATS_SERVER_NAME: `nats-${index}`,
      NATS_ROUTES: routes,
      NATS_ROUTE_PASSWORD: 'sample',
    };
    return startProcess({ command, args: ['--config', config], env, isReady: () => isListening(host, 1883) });
  }
  return Promise.all(hosts.map(start));
}
