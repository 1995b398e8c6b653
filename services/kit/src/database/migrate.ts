import { createHash } from 'node:crypto';
import type { Database } from './database.ts';

export interface Migration {
  /** Never changes, and neither does the SQL once released. */
  name: string;
  sql: string;
}

/** Applies what is missing, all or nothing. Those of a newer release are left be, so a rollback starts. */
export function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  return database.exclusively('migrations', async () => {
    const { sql } = database;
    // The old replicas' queries would queue behind a change that waits for a lock. It gives up, and is tried again.
    await sql`set local lock_timeout = '1s'`;
    await sql`
      create table if not exists migrations (
        name text primary key,
        checksum text not null,
        applied_at timestamptz not null default now()
      )`;
    const applied = await sql<{ name: string; checksum: string }[]>`select name, checksum from migrations`;

    for (const migration of migrations) {
      const checksum = createHash('sha256').update(migration.sql).digest('hex');
      const earlier = applied.find(({ name }) => name === migration.name);
      if (!earlier) {
        await sql.unsafe(migration.sql);
        await sql`insert into migrations (name, checksum) values (${migration.name}, ${checksum})`;
      } else if (earlier.checksum !== checksum) {
        throw new Error(`The migration "${migration.name}" differs from the one applied to this database`);
      }
    }
  });
}
