import { Id, Instant, isPrintable, type Page, type PageQuery } from '@valvur/contracts';
import { z } from 'zod';
import type { Sql, SqlFragment } from './database.ts';
import { readCursor, toPage } from './paging.ts';

/** What a cursor may hold for each type of column. Times must be whole milliseconds, as ours are. */
const COLUMN_VALUES = {
  id: Id,
  text: z.string().refine(isPrintable),
  time: Instant,
  number: z.int32(),
};

export interface ListQuery extends PageQuery {
  /** A field, with `-` before it for descending order. By default the newest id comes first. */
  sort?: string;
  search?: string;
}

export interface ListShape<Row> {
  /** None of these may be null. */
  sortable?: { [Field in keyof Row]?: keyof typeof COLUMN_VALUES };
  searched?: (keyof Row & string)[];
}

/** Searches, sorts and pages any selection that has an `id` column, which breaks ties. */
export async function listPage<Row extends { id: string }>(
  sql: Sql,
  { limit, cursor, sort = '-id', search }: ListQuery,
  selection: SqlFragment,
  { sortable, searched = [] }: ListShape<NoInfer<Row>> = {},
): Promise<Page<Row>> {
  const field = sort.replace(/^-/, '') as keyof Row & string;
  const type = sortable?.[field] ?? 'id';
  const column = type === 'text' ? sql`${sql(field)} collate "tr-x-icu"` : sql`${sql(field)}`;
  const [direction, beyond] = sort.startsWith('-') ? [sql`desc`, sql`<`] : [sql`asc`, sql`>`];
  const last = readCursor(cursor, z.tuple([z.literal(sort), COLUMN_VALUES[type], Id]));

  const rows = await sql<Row[]>`
    select * from (${selection}) as selection
    where ${search ? matches(sql, searched, search) : sql`true`}
      ${last ? sql`and (${column}, id) ${beyond} (${last[1]}, ${last[2]})` : sql``}
    order by ${column} ${direction}, id ${direction}
    limit ${limit + 1}`;
  return toPage(rows, limit, (row) => [sort, row[field], row.id]);
}

function matches(sql: Sql, fields: string[], search: string): SqlFragment {
  const wanted = folded(sql, sql`${search}::text`);
  return sql`(${fields.reduce(
    (others, field) => sql`${others} or strpos(${folded(sql, sql`${sql(field)}`)}, ${wanted}) > 0`,
    sql`false`,
  )})`;
}

/** Names mix Turkish and English, which disagree on the capitals of i and ı, so all four count as one. */
export function folded(sql: Sql, text: SqlFragment): SqlFragment {
  // Escaped, since the bundler leaves a template as it is, and one such letter doubles the bundle's memory.
  return sql`lower(translate(normalize(${text}), 'I\u0130\u0131', 'iii') collate "und-x-icu")`;
}
