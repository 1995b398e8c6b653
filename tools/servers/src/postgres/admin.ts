import postgres from 'postgres';

/** Runs `work` on one short-lived connection. */
export async function withConnection<Result>(
  url: string,
  work: (sql: postgres.Sql) => Promise<Result>,
): Promise<Result> {
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => undefined });
  try {
    return await work(sql);
  } finally {
    await sql.end({ timeout: 1 });
  }
}

/** Creates the database unless it exists, and returns `serverUrl` pointed at it. */
export async function ensureDatabase(serverUrl: string, name: string): Promise<string> {
  await withConnection(serverUrl, async (sql) => {
    const existing = await sql`select from pg_database where datname = ${name}`;
    if (existing.length === 0) await sql`create database ${sql(name)}`;
  });
  return databaseUrlOf(serverUrl, name);
}

export function databaseUrlOf(serverUrl: string, name: string): string {
  const url = new URL(serverUrl);
  url.pathname = `/${encodeURIComponent(name)}`;
  return url.href;
}
