import type { Database, SqlFragment } from '@valvur/kit';

/** An entry holds its whole event, which can be as large as a request, so a count alone bounds no memory. */
const PAGE_BYTES = 2 * 1024 * 1024;

/** How many of the entries, up to `limit`, make a page. `selection` is a `where` and an `order by`. */
export async function pageSizeOf({ sql }: Database, selection: SqlFragment, limit: number): Promise<number> {
  const sizes = await sql<{ bytes: number }[]>`
    select octet_length(data) as bytes from audit_entries ${selection} limit ${limit}`;
  let total = 0;
  const last = sizes.findIndex(({ bytes }) => (total += bytes) >= PAGE_BYTES);
  return last === -1 ? limit : last + 1;
}
