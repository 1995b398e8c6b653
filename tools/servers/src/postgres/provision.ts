import { STATEFUL_SERVICES, type StatefulServiceName } from '@valvur/contracts';
import type postgres from 'postgres';
import { recordOf } from '../record-of.ts';
import { UserError } from '../user-error.ts';
import { databaseUrlOf, withConnection } from './admin.ts';

export type PerStatefulService = Record<StatefulServiceName, string>;

const MAX_IDENTIFIER_BYTES = 63;

/**
 * Gives the database TimescaleDB, and each stateful service a login role that owns one schema and has no rights
 * on the others. Safe to repeat. Returns the URL that each service connects with.
 */
export async function provisionDatabase(
  adminUrl: string,
  passwords: PerStatefulService,
): Promise<PerStatefulService> {
  const database = await provisionRoles(adminUrl, passwords);
  return withConnection(adminUrl, async (sql) => {
    for (const service of STATEFUL_SERVICES) {
      await execute(
        sql,
        'create schema if not exists %I authorization %I',
        service,
        roleOf(database, service),
      );
    }
    return recordOf(STATEFUL_SERVICES, (service) => {
      const url = new URL(databaseUrlOf(adminUrl, database));
      url.username = encodeURIComponent(roleOf(database, service));
      url.password = passwords[service];
      return url.href;
    });
  });
}

/** All of that but the schemas, which a restore brings. Returns the database's name. */
export function provisionRoles(adminUrl: string, passwords: PerStatefulService): Promise<string> {
  return withConnection(adminUrl, async (sql) => {
    const [{ database }] = await sql<[{ database: string }]>`select current_database() as database`;
    await createTimescale(sql, database);
    for (const service of STATEFUL_SERVICES) await provisionRole(sql, database, service, passwords[service]);
    return database;
  });
}

/** Drops a database, and the roles that `provisionDatabase` made for it. */
export function dropDatabase(serverUrl: string, database: string): Promise<void> {
  return withConnection(serverUrl, async (sql) => {
    await sql`drop database if exists ${sql(database)} with (force)`;
    for (const service of STATEFUL_SERVICES)
      await execute(sql, 'drop role if exists %I', roleOf(database, service));
  });
}

/** Roles belong to the whole server, so their names carry the database's. */
function roleOf(database: string, service: StatefulServiceName): string {
  return `${database}_${service}`;
}

async function createTimescale(sql: postgres.Sql, database: string): Promise<void> {
  const available = await sql`select from pg_available_extensions where name = 'timescaledb'`;
  if (available.length === 0) {
    throw new UserError(
      `The PostgreSQL server of database "${database}" does not have TimescaleDB installed.`,
    );
  }
  await sql`create extension if not exists timescaledb schema public`;
}

async function provisionRole(
  sql: postgres.Sql,
  database: string,
  service: StatefulServiceName,
  password: string,
): Promise<void> {
  const role = roleOf(database, service);
  // PostgreSQL would cut a longer name short, and two services could end up with one role.
  if (Buffer.byteLength(role) > MAX_IDENTIFIER_BYTES) {
    throw new UserError(
      `The database's name is too long: role "${role}" passes ${MAX_IDENTIFIER_BYTES} bytes.`,
    );
  }

  const existing = await sql`select from pg_roles where rolname = ${role}`;
  if (existing.length === 0) await execute(sql, 'create role %I', role);
  await execute(sql, 'alter role %I login password %L', role, password);
  await execute(sql, 'alter role %I set search_path = %I, public', role, service);
  await execute(sql, 'grant connect on database %I to %I', database, role);
  // An administrator who is no superuser, as on hosted servers, can give a schema only to a role it holds.
  await execute(sql, 'grant %I to current_user', role);
}

/** These statements take no parameters, so the server's own `format` quotes the values. */
async function execute(sql: postgres.Sql, template: string, first: string, second = ''): Promise<void> {
  const rows = await sql<{ statement: string }[]>`
    select format(${template}::text, ${first}::text, ${second}::text) as statement`;
  for (const { statement } of rows) await sql.unsafe(statement);
}
