import type { Rig } from '../rig/rig.ts';

/** A baseline's own table, shaped and keyed as Valvur's is, in the same database. */
export async function createReadingsTable({ sql }: Rig, name: string): Promise<AsyncDisposable> {
  await sql`
    create table ${sql(name)} (
      at timestamptz not null, value double precision not null, series_id int not null, primary key (series_id, at)
    )`;
  await sql`select create_hypertable(${name}, by_range('at', interval '7 days'), create_default_indexes => false)`;
  return {
    [Symbol.asyncDispose]: async () => {
      await sql`drop table ${sql(name)}`;
    },
  };
}
