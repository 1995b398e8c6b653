import { STATEFUL_SERVICES } from '@valvur/contracts';
import { provisionDatabase, recordOf } from '@valvur/servers';
import postgres from 'postgres';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createTestDatabase, type TestDatabase } from './database.ts';

const INSUFFICIENT_PRIVILEGE = { code: '42501' };

async function query(url: string, statement: string) {
  const sql = postgres(url, { max: 1, onnotice: () => undefined });
  try {
    return [...(await sql.unsafe(statement))];
  } finally {
    await sql.end();
  }
}

describe('a provisioned database', () => {
  let database: TestDatabase;
  beforeAll(async () => {
    database = await createTestDatabase();
    await query(database.urlOf('identity'), 'create table users (name text)');
  });
  afterAll(() => database.drop());

  it.each(STATEFUL_SERVICES)('puts what %s creates in its own schema', async (service) => {
    expect(await query(database.urlOf(service), 'select current_schema()')).toEqual([
      { current_schema: service },
    ]);
  });

  it('lets a service make a hypertable', async () => {
    const url = database.urlOf('telemetry');
    await query(url, 'create table readings (at timestamptz not null)');
    await query(url, `select create_hypertable('readings', by_range('at'))`);
    await query(url, 'insert into readings values (now())');
    expect(await query(url, `select show_chunks('readings')`)).toHaveLength(1);
  });

  it.each(['select * from identity.users', 'create table identity.extra ()', 'create table public.extra ()'])(
    'refuses another service: %s',
    async (statement) => {
      await expect(query(database.urlOf('devices'), statement)).rejects.toMatchObject(INSUFFICIENT_PRIVILEGE);
    },
  );

  it('keeps its data and takes the new passwords when it is provisioned again', async () => {
    const other = await createTestDatabase();
    try {
      await query(other.urlOf('alerts'), 'create table rules as select 1 as id');
      const urls = await provisionDatabase(
        other.adminUrl,
        recordOf(STATEFUL_SERVICES, () => 'changed'),
      );
      expect(await query(urls.alerts, 'select id from rules')).toEqual([{ id: 1 }]);
      await expect(query(other.urlOf('alerts'), 'select 1')).rejects.toMatchObject({ code: '28P01' });
    } finally {
      await other.drop();
    }
  });

  it('leaves no role behind when it is dropped', async () => {
    const other = await createTestDatabase();
    const roles = `select from pg_roles where starts_with(rolname, '${new URL(other.adminUrl).pathname.slice(1)}')`;
    expect(await query(database.adminUrl, roles)).toHaveLength(STATEFUL_SERVICES.length);
    await other.drop();
    expect(await query(database.adminUrl, roles)).toHaveLength(0);
  });
});
