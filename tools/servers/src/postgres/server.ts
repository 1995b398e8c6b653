import { existsSync } from 'node:fs';
import { chown, mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PostgresSource } from '../acquire/acquire.ts';
import { containerLaunch } from '../acquire/container.ts';
import { postgresMajorVersion } from '../acquire/on-path.ts';
import { isListening, LOOPBACK } from '../ports.ts';
import type { Launch } from '../process/launch.ts';
import { run } from '../process/run.ts';
import { withConnection } from './admin.ts';
import { type Demote, unprivilegedAccess } from './unprivileged.ts';

const SUPERUSER = 'postgres';
const CLUSTER = 'cluster';

const SETTINGS = {
  shared_preload_libraries: 'timescaledb',
  'timescaledb.telemetry_level': 'off',
  // Seven services of seventeen connections each, times two replicas, and room for people.
  max_connections: 300,
  shared_buffers: '256MB',
  max_wal_size: '2GB',
  // For solid-state disks. At the default, a page's few rows are found by reading whole tables.
  random_page_cost: 1.1,
  timezone: 'UTC',
  log_timezone: 'UTC',
  // Set-up leaves LLVM out.
  jit: 'off',
};

const DISPOSABLE_SETTINGS = {
  fsync: 'off',
  full_page_writes: 'off',
  // Each database would hold a worker, and tests make many databases.
  'timescaledb.max_background_workers': 0,
};

export interface PostgresOptions {
  readonly source: PostgresSource;
  readonly dir: string;
  readonly port: number;
  /** The superuser's. It is set when the cluster is created. */
  readonly password: string;
  /** Trades surviving a power cut for speed. */
  readonly disposable?: boolean;
}

export interface PostgresServer {
  /** The superuser's URL for the maintenance database. */
  readonly url: string;
  readonly launch: Launch;
}

/** Creates a cluster in `dir` unless one is there, and says how to run it. */
export async function preparePostgres(options: PostgresOptions): Promise<PostgresServer> {
  const { source, dir, port, password } = options;
  const url = `postgres://${SUPERUSER}:${password}@${LOOPBACK}:${port}/postgres`;
  const settings = { ...SETTINGS, ...(options.disposable ? DISPOSABLE_SETTINGS : {}) };
  // SIGTERM would wait for every client to leave.
  const control = { stopSignal: 'SIGINT', isReady: () => answers(url, port) } as const;
  await mkdir(dir, { recursive: true, mode: 0o700 });

  if (source.kind === 'container') {
    const container = containerLaunch(source, {
      dir,
      ports: [`${LOOPBACK}:${port}:5432`],
      env: { POSTGRES_PASSWORD: password, PGDATA: `/data/${CLUSTER}`, NO_TS_TUNE: 'true' },
      args: ['postgres', ...asArguments(settings)],
    });
    return { url, launch: { ...container, ...control } };
  }

  const program = join(source.binDir, 'postgres');
  const demote = await unprivilegedAccess(program, dir);
  if (!existsSync(join(dir, CLUSTER))) await createCluster(source.binDir, demote, options);
  // No unix socket: its path may be only about 100 bytes long.
  const listening = { port, listen_addresses: LOOPBACK, unix_socket_directories: '' };
  const command = demote(program, ['-D', join(dir, CLUSTER), ...asArguments({ ...settings, ...listening })]);
  return { url, launch: { ...command, ...control, cwd: dir, env: { LC_ALL: 'C' } } };
}

async function createCluster(binDir: string, demote: Demote, options: PostgresOptions): Promise<void> {
  const { dir, password, disposable } = options;
  // Made under another name, so that an interrupted attempt is never taken for a cluster.
  const draft = join(dir, `${CLUSTER}.draft`);
  await rm(draft, { recursive: true, force: true });

  const passwordFile = join(dir, 'password');
  const owner = await stat(dir);
  await writeFile(passwordFile, password, { mode: 0o600 });
  await chown(passwordFile, owner.uid, -1);

  const hasBuiltinLocale = (await postgresMajorVersion(binDir)) >= 17;
  const { command, args } = demote(join(binDir, 'initdb'), [
    `--pgdata=${draft}`,
    `--username=${SUPERUSER}`,
    `--pwfile=${passwordFile}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    ...(hasBuiltinLocale ? ['--locale-provider=builtin', '--builtin-locale=C.UTF-8'] : []),
    ...(disposable ? ['--no-sync'] : []),
  ]);
  try {
    await run(command, args, { cwd: dir });
  } finally {
    await rm(passwordFile);
  }
  await rename(draft, join(dir, CLUSTER));
}

function asArguments(settings: Record<string, string | number>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
}

async function answers(url: string, port: number): Promise<boolean> {
  if (!(await isListening(LOOPBACK, port))) return false;
  return withConnection(url, async (sql) => (await sql`select 1`).length === 1).catch(() => false);
}
