import { AsyncLocalStorage } from 'node:async_hooks';
import postgres from 'postgres';
import type { Reach } from '../access/principal.ts';
import { workContext } from '../context/work-context.ts';

type ColumnTypes = { bigint: number; instant: string };

type Pool = postgres.Sql<ColumnTypes>;

export type Sql = postgres.TransactionSql<ColumnTypes> | Pool;
export type SqlFragment = postgres.Fragment;

interface Transaction {
  sql: postgres.TransactionSql<ColumnTypes>;
  afterCommit: (() => void)[];
}

/** A replica that freezes inside a transaction holds its locks for this long. */
export const STALL_SECONDS = 15;

const OID = { bigint: 20, timestamptz: 1184 };

/**
 * A service's own schema. Rows come with camelCase names, times as ISO strings and bigints as numbers,
 * which is how contracts write them.
 */
export class Database {
  /** One connection that is free even when every other waits for a lock. */
  readonly spare: Pool;
  // Two pools, so that no amount of requests can keep an alarm waiting for a connection.
  private readonly forRequests: Pool;
  private readonly forOwnWork: Pool;
  private readonly current = new AsyncLocalStorage<Transaction>();

  constructor(url: string, poolSize: number) {
    this.forRequests = openPool(url, poolSize);
    this.forOwnWork = openPool(url, poolSize);
    this.spare = openPool(url, 1);
  }

  /** The transaction that the caller is in, or else the pool. */
  get sql(): Sql {
    return this.current.getStore()?.sql ?? this.pool;
  }

  /** Everything that `work` does through `sql` commits together. Inside another transaction it is a savepoint. */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    const afterCommit: (() => void)[] = [];
    // Wrapped, since the driver takes a returned array for a list of queries.
    const inside = async (sql: Transaction['sql']): Promise<{ result: Result }> => ({
      result: await this.current.run({ sql, afterCommit }, work),
    });
    const outer = this.current.getStore();
    const { result } = await (outer ? outer.sql.savepoint(inside) : this.pool.begin(inside));
    for (const callback of afterCommit) this.afterCommit(callback);
    return result;
  }

  /** Calls back once the outermost transaction has committed, or now if there is none. */
  afterCommit(callback: () => void): void {
    const transaction = this.current.getStore();
    if (transaction) transaction.afterCommit.push(callback);
    else callback();
  }

  /** A transaction that only one replica of this service can be in at a time. */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    return this.transaction(async () => {
      await this.sql`select pg_advisory_xact_lock(hashtext(current_schema()), hashtext(${name}))`;
      return work();
    });
  }

  /** A transaction that keeps out `exclusively` under each of these names, and lets in others like itself. */
  sharing<Result>(names: string[], work: () => Promise<Result>): Promise<Result> {
    return this.transaction(async () => {
      await this.sql`
        select pg_advisory_xact_lock_shared(hashtext(current_schema()), hashtext(name))
        from unnest(${[...new Set(names)].toSorted()}::text[]) as name`;
      return work();
    });
  }

  /** `and <column> = <value>`, or nothing for a filter that was not given. */
  andEquals(column: string, value: string | undefined): SqlFragment {
    return value === undefined ? this.sql`` : this.sql`and ${this.sql(column)} = ${value}`;
  }

  /** `and` the row is the member's company's, and at one of their sites if they are limited to some. */
  andVisibleTo({ companyId, siteIds }: Reach, table: string, siteColumn = 'site_id'): SqlFragment {
    const { sql } = this;
    const atSite = siteIds ? sql`and ${sql(`${table}.${siteColumn}`)} = any(${siteIds}::uuid[])` : sql``;
    return sql`and ${sql(`${table}.company_id`)} = ${companyId} ${atSite}`;
  }

  /** Unlike the driver's own helper, it takes a fragment, such as `json`'s, for a value. */
  async insert(table: string, columns: object): Promise<void> {
    const { sql } = this;
    const values = Object.values(columns).map((value) => sql`${value as SqlFragment}`);
    await sql`insert into ${sql(table)} (${sql(Object.keys(columns))}) values (${values.reduce((list, next) => sql`${list}, ${next}`)})`;
  }

  /** Sets those of a row's columns that are not undefined. */
  async update(table: string, id: string, columns: object): Promise<void> {
    const { sql } = this;
    const [first, ...others] = Object.entries(columns)
      .filter(([, value]) => value !== undefined)
      .map(([column, value]) => sql`${sql(column)} = ${value as SqlFragment}`);
    if (!first) return;
    const assignments = others.reduce((list, next) => sql`${list}, ${next}`, first);
    await sql`update ${sql(table)} set ${assignments} where id = ${id}`;
  }

  json(value: unknown): SqlFragment {
    return this.sql`${JSON.stringify(value)}::text::jsonb`;
  }

  async close(): Promise<void> {
    await Promise.all(
      [this.forRequests, this.forOwnWork, this.spare].map((pool) => pool.end({ timeout: 5 })),
    );
  }

  private get pool(): Pool {
    return workContext.getStore()?.isRequest ? this.forRequests : this.forOwnWork;
  }
}

function openPool(url: string, poolSize: number): Pool {
  return postgres(url, {
    max: poolSize,
    connect_timeout: 3,
    queue_timeout: 10,
    backoff: () => 0.25,
    onnotice: () => undefined,
    transform: { ...postgres.camel, json: false },
    connection: { idle_in_transaction_session_timeout: STALL_SECONDS * 1000, TimeZone: 'UTC' },
    types: {
      bigint: { to: OID.bigint, from: [OID.bigint], serialize: String, parse: Number },
      instant: {
        to: OID.timestamptz,
        from: [OID.timestamptz],
        serialize: (time: Date | string) => new Date(time).toISOString(),
        parse: (text: string) => new Date(text).toISOString(),
      },
    },
  });
}

export function violatedConstraint(error: unknown): string | undefined {
  return error instanceof postgres.PostgresError ? error.constraint_name : undefined;
}
