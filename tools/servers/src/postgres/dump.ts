import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { acquirePostgres } from '../acquire/acquire.ts';
import { probe, programsOnPath } from '../process/run.ts';
import { UserError } from '../user-error.ts';
import { withConnection } from './admin.ts';
import { type PerStatefulService, provisionDatabase, provisionRoles } from './provision.ts';

const TABLE_DATA = /(?:dumping contents of|processing data for) table "(.+)"/;
const FAULT = /: (error|detail|hint):/;

/** What a dump can be restored into. Roles are named after the database, and TimescaleDB's catalogue is in the dump. */
export interface DumpOrigin {
  readonly database: string;
  readonly postgres: number;
  readonly timescale: string;
}

type OnTable = (name: string) => void;

/** One snapshot of every service's schema, so what one has sent and another has handled agree. Writers carry on. */
export async function dumpDatabase(url: string, file: string, onTable: OnTable): Promise<DumpOrigin> {
  const origin = await describe(url);
  await runClient(
    'pg_dump',
    origin.postgres,
    url,
    ['--format=custom', '--compress=1', `--file=${file}`],
    onTable,
  );
  return origin;
}

export async function restoreDatabase(
  url: string,
  dump: { file: string; origin: DumpOrigin },
  passwords: PerStatefulService,
  onTable: OnTable,
): Promise<void> {
  const target = await describe(url);
  await assertFits(url, target, dump.origin);
  await provisionRoles(url, passwords);
  await withConnection(url, (sql) => sql`select timescaledb_pre_restore()`);
  try {
    await runClient(
      'pg_restore',
      target.postgres,
      url,
      ['--single-transaction', '--no-comments', dump.file],
      onTable,
    );
  } finally {
    await withConnection(url, (sql) => sql`select timescaledb_post_restore()`);
  }
  await provisionDatabase(url, passwords);
  await withConnection(url, (sql) => sql`analyze`);
}

function describe(url: string): Promise<DumpOrigin> {
  return withConnection(url, async (sql) => {
    const [origin] = await sql<[DumpOrigin]>`
      select current_database() as database, current_setting('server_version_num')::int / 10000 as postgres,
        (select coalesce(installed_version, default_version) from pg_available_extensions where name = 'timescaledb')
          as timescale`;
    return origin;
  });
}

async function assertFits(url: string, target: DumpOrigin, origin: DumpOrigin): Promise<void> {
  if (target.database !== origin.database) {
    throw new UserError(`The backup needs a database named "${origin.database}", not "${target.database}".`);
  }
  if (target.timescale !== origin.timescale || target.postgres < origin.postgres) {
    throw new UserError(
      `The backup needs TimescaleDB ${origin.timescale} on PostgreSQL ${origin.postgres} or newer. ` +
        `This server has ${target.timescale} on ${target.postgres}.`,
    );
  }
  const used = await withConnection(url, (sql) => sql`select from pg_namespace where nspname = 'identity'`);
  if (used.length > 0)
    throw new UserError(`The database "${target.database}" is in use. Restore into an empty one.`);
}

async function runClient(
  name: string,
  major: number,
  url: string,
  args: string[],
  onTable: OnTable,
): Promise<void> {
  // The password goes by the environment, which other users cannot list.
  const address = new URL(url);
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    LC_ALL: 'C',
    PGPASSWORD: decodeURIComponent(address.password),
  };
  address.password = '';
  // Left alone it would trust only a file in the home folder, and not what our own connection does.
  if (address.searchParams.get('sslmode') === 'verify-full')
    env.PGSSLROOTCERT ||= env.NODE_EXTRA_CA_CERTS || 'system';

  const program = await clientFor(name, major);
  const child = spawn(program, ['--verbose', `--dbname=${address.href}`, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const faults: string[] = [];
  createInterface(child.stderr).on('line', (line) => {
    const [, table] = TABLE_DATA.exec(line) ?? [];
    if (table) onTable(table);
    else if (FAULT.test(line)) faults.push(line);
  });
  await once(child, 'close');
  if (child.exitCode !== 0) throw new UserError(`${name} failed. ${faults.slice(-5).join('\n')}`);
}

/** Of the server's own major version: an older one refuses it, and a newer one writes what it cannot read. */
async function clientFor(name: string, major: number): Promise<string> {
  const fits = async (program: string): Promise<boolean> =>
    Number(/\d+/.exec((await probe(program, ['--version'])) ?? '')?.[0]) === major;
  for (const program of programsOnPath(name)) if (await fits(program)) return program;

  const source = await acquirePostgres().catch(() => undefined);
  if (source?.kind === 'local' && (await fits(join(source.binDir, name)))) return join(source.binDir, name);
  throw new UserError(`This needs ${name} of PostgreSQL ${major} on PATH.`);
}
