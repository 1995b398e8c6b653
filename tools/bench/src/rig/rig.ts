import { connect, type NatsConnection } from '@nats-io/transport-node';
import { ApiClient, Session } from '@valvur/cli/api';
import { natsOptionsOf, progress, startStack, type TestStack } from '@valvur/testing';
import postgres from 'postgres';

/** A real stack of the benchmark's own, with a customer's way in and an operator's. */
export class Rig implements AsyncDisposable {
  readonly stack: TestStack;
  readonly nats: NatsConnection;
  readonly sql: postgres.Sql;
  readonly customer: Session;

  private constructor(stack: TestStack, nats: NatsConnection) {
    const { url, databaseUrl, accounts } = stack.info;
    this.stack = stack;
    this.nats = nats;
    this.sql = postgres(databaseUrl, { max: 2, onnotice: () => undefined, transform: postgres.toCamel });
    this.customer = new Session(new ApiClient(url, new AbortController().signal), accounts.customer);
  }

  static async start(): Promise<Rig> {
    progress('Starting the stack');
    // The webhook's receiver is on loopback.
    const stack = await startStack({ env: { ALLOW_PRIVATE_DESTINATIONS: 'true' } });
    return new Rig(stack, await connect(natsOptionsOf(stack.info.natsUrl)));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.nats.close();
    await this.sql.end();
    await this.stack.stop();
  }

  /** Runs a query that gives one number. */
  async numberFrom(query: postgres.PendingQuery<postgres.Row[]>): Promise<number> {
    const [row] = await query.values();
    return Number(row?.[0]);
  }

  count(table: string): Promise<number> {
    return this.numberFrom(this.sql`select count(*) from ${this.sql(table)}`);
  }

  /** Of the table of readings, with its index. */
  storedBytes(): Promise<number> {
    return this.numberFrom(this.sql`select hypertable_size('telemetry.readings')`);
  }

  readingsSince(time: Date): Promise<number> {
    return this.numberFrom(this.sql`select count(*) from telemetry.readings where at >= ${time}`);
  }

  /** So that no measurement pays for tidying up after the one before. */
  async settle(): Promise<void> {
    await this.sql`vacuum (analyze, skip_locked)`;
    await this.sql`checkpoint`;
  }
}
