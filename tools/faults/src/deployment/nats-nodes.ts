import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  acquireNats,
  freePort,
  isListening,
  type Launch,
  LOOPBACK,
  NATS_STORE,
  type NatsCredentials,
  prepareNats,
  ROOT,
} from '@valvur/servers';
import { Member } from './member.ts';

const ROUTE_PASSWORD = 'sample';

interface Place {
  name: string;
  dir: string;
  port: number;
  mqttPort: number;
  routePort: number;
}

export interface NatsNode extends Place {
  member: Member;
  wipe: () => Promise<void>;
}

/** One server as `valvur start` configures it, or several from the cluster's file in `deploy`. */
export async function prepareNatsNodes(
  count: number,
  root: string,
  credentials: NatsCredentials,
): Promise<NatsNode[]> {
  const places: Place[] = [];
  for (let index = 0; index < count; index++) {
    const name = `nats-${index}`;
    const ports = { port: await freePort(), mqttPort: await freePort(), routePort: await freePort() };
    places.push({ name, dir: join(root, name), ...ports });
  }

  const source = await acquireNats();
  if (source.kind !== 'local') throw new Error('The fault tests need nats-server itself, not a container.');
  const nodes: NatsNode[] = [];
  for (const place of places) {
    const { launch } = await prepareNats({ ...place, source, mqttHost: LOOPBACK, credentials });
    nodes.push({
      ...place,
      member: new Member(place.name, count > 1 ? await clustered(launch, place, places) : launch, root),
      wipe: () => rm(join(place.dir, NATS_STORE), { recursive: true }),
    });
  }
  return nodes;
}

async function clustered(launch: Launch, place: Place, all: Place[]): Promise<Launch> {
  const shipped = await readFile(join(ROOT, 'deploy/nats/cluster.conf'), 'utf8');
  const moved = shipped
    .replace('port: 4222', `listen: "${LOOPBACK}:${place.port}"`)
    .replace('port: 1883', `listen: "${LOOPBACK}:${place.mqttPort}"`)
    .replace('port: 6222', `listen: "${LOOPBACK}:${place.routePort}"`)
    .replace('/data', join(place.dir, NATS_STORE));
  const file = join(place.dir, 'cluster.conf');
  await writeFile(file, moved);
  const routes = all.map(({ routePort }) => `nats://route:${ROUTE_PASSWORD}@${LOOPBACK}:${routePort}`);
  return {
    command: launch.command,
    args: ['--config', file],
    env: {
      NATS_SERVER_NAME: place.name,
      NATS_ROUTES: JSON.stringify(routes),
      NATS_ROUTE_PASSWORD: ROUTE_PASSWORD,
    },
    isReady: () => isListening(LOOPBACK, place.mqttPort),
  };
}
