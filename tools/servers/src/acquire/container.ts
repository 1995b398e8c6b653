import { createHash } from 'node:crypto';
import type { Launch } from '../process/launch.ts';
import { probe, run } from '../process/run.ts';

export interface ContainerSource {
  readonly kind: 'container';
  readonly engine: string;
  readonly image: string;
}

export interface ContainerSpec {
  /** A folder of the host, which the container sees as `/data`. */
  readonly dir: string;
  /** Each as `host:port:containerPort`. */
  readonly ports: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly args: readonly string[];
}

/** The image on the first engine that runs. A client with no engine behind it does not count. */
export async function findContainerSource(image: string): Promise<ContainerSource | undefined> {
  for (const engine of ['docker', 'podman']) {
    if ((await probe(engine, ['ps', '--quiet'])) === undefined) continue;
    if ((await probe(engine, ['image', 'inspect', image])) === undefined) {
      console.error(`[setup] Pulling ${image} with ${engine}`);
      await run(engine, ['pull', image]);
    }
    return { kind: 'container', engine, image };
  }
  return undefined;
}

/** Runs attached, so that the engine's client stands for the server: it passes on signals, output and the exit. */
export function containerLaunch(
  { engine, image }: ContainerSource,
  { dir, ports, env = {}, args }: ContainerSpec,
): Omit<Launch, 'isReady'> {
  const name = `valvur-${createHash('sha256').update(dir).digest('hex').slice(0, 12)}`;
  const uid = process.getuid?.() ?? 0;
  // Files in the folder must belong to the user, or they could not delete it.
  const user = uid === 0 ? [] : ['--user', `${uid}:${process.getgid?.() ?? uid}`];
  const namespace = uid !== 0 && engine === 'podman' ? ['--userns', 'keep-id'] : [];
  return {
    command: engine,
    args: [
      'run',
      '--rm',
      `--name=${name}`,
      '--shm-size=256m',
      `--volume=${dir}:/data:z`,
      ...user,
      ...namespace,
      ...ports.flatMap((port) => ['--publish', port]),
      // By name only, which keeps the values out of the process list.
      ...Object.keys(env).flatMap((variable) => ['--env', variable]),
      image,
      ...args,
    ],
    env,
    cleanUp: async () => {
      await probe(engine, ['rm', '--force', '--volumes', name]);
    },
  };
}
