import { Id, type Page, type PageQuery } from '@valvur/contracts';
import type { z } from 'zod';
import { DomainError } from '../errors/domain-error.ts';
import type { Sql, SqlFragment } from './database.ts';

/** Makes a page of rows fetched with `limit + 1`: the spare row tells that there is more. */
export function toPage<Row>(rows: readonly Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  const more = rows.length > limit && last !== undefined;
  return { items, nextCursor: more ? Buffer.from(JSON.stringify(keyOf(last))).toString('base64url') : null };
}

export function readCursor<Key>(cursor: string | undefined, key: z.ZodType<Key>): Key | undefined {
  if (!cursor) return undefined;
  try {
    return key.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    const message = 'Must be the `nextCursor` of a page of this list';
    throw new DomainError('invalid_request', `cursor: ${message}`, [{ path: 'cursor', message }]);
  }
}

/** Pages any selection that has an `id` column, highest first, which for our own ids is newest first. */
export async function pageById<Row extends { id: string }>(
  sql: Sql,
  { limit, cursor }: PageQuery,
  selection: SqlFragment,
): Promise<Page<Row>> {
  const lastId = readCursor(cursor, Id);
  const rows = await sql<Row[]>`
    select * from (${selection}) as selection
    ${lastId ? sql`where id < ${lastId}` : sql``}
    order by id desc
    limit ${limit + 1}`;
  return toPage(rows, limit, (row) => row.id);
}
