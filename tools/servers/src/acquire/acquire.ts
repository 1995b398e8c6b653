import { join } from 'node:path';
import { UserError } from '../user-error.ts';
import { isDebian } from './apt.ts';
import { type ContainerSource, findContainerSource } from './container.ts';
import { type DebianBundle, unpackBundle } from './debian-bundle.ts';
import { natsOnPath, postgresOnPath } from './on-path.ts';

export type NatsSource = { readonly kind: 'local'; readonly program: string } | ContainerSource;
export type PostgresSource = { readonly kind: 'local'; readonly binDir: string } | ContainerSource;

const NATS_IMAGE = 'nats:2.10.27-alpine';
const POSTGRES_IMAGE = 'timescale/timescaledb:2.19.3-pg17';

const NATS_PROGRAM = 'usr/sbin/nats-server';
const POSTGRES_BIN_DIR = 'usr/lib/postgresql/17/bin';
const POSTGRES_PROGRAMS = ['postgres', 'initdb', 'psql', 'pg_dump', 'pg_restore', 'pg_ctl'];

const SERVERS: DebianBundle = {
  name: 'servers',
  title: 'NATS and PostgreSQL with TimescaleDB',
  packages: ['nats-server', 'postgresql-17-timescaledb'],
  skip: /^(libllvm|libz3|libperl|perl|locales|libc-l10n)/,
  programs: [NATS_PROGRAM, ...POSTGRES_PROGRAMS.map((name) => `${POSTGRES_BIN_DIR}/${name}`)],
};

/** Finds or fetches a NATS server to run: from PATH, else from Debian, else as a container. */
export async function acquireNats(): Promise<NatsSource> {
  const program = await natsOnPath();
  if (program !== undefined) return { kind: 'local', program };
  if (await isDebian()) return { kind: 'local', program: join(await unpackBundle(SERVERS), NATS_PROGRAM) };
  return containerOr(NATS_IMAGE, 'nats-server 2.10 or newer', 'NATS_URL');
}

/** Finds or fetches a PostgreSQL with TimescaleDB to run: from PATH, else from Debian, else as a container. */
export async function acquirePostgres(): Promise<PostgresSource> {
  const binDir = await postgresOnPath();
  if (binDir !== undefined) return { kind: 'local', binDir };
  if (await isDebian()) return { kind: 'local', binDir: join(await unpackBundle(SERVERS), POSTGRES_BIN_DIR) };
  return containerOr(POSTGRES_IMAGE, 'PostgreSQL 15 or newer with TimescaleDB', 'DATABASE_URL');
}

async function containerOr(image: string, server: string, variable: string): Promise<ContainerSource> {
  const source = await findContainerSource(image);
  if (source !== undefined) return source;
  throw new UserError(
    `Valvur needs ${server}. Install it on PATH, start Docker or Podman, or set ${variable} to a running server.`,
  );
}
