import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { connect, type NatsConnection } from '@nats-io/transport-node';
import { streams } from '@valvur/contracts';
import { fiveReadingPayload } from '@valvur/simulator';
import { natsOptionsOf, type TestStack } from '@valvur/testing';
import postgres from 'postgres';
import { registerGateways } from './register-gateways.ts';
import { until } from './until.ts';

const READINGS_PER_MESSAGE = 5;
const SENSORS_PER_GATEWAY = 2;

/** The last messages of this many gateways mark the end of a backlog: enough to cover every partition. */
const MARKER_GATEWAYS = 200;

export interface Drain {
  readings: number;
  seconds: number;
  batches: number;
}

/** Queues messages while telemetry is down, and times its successor from taking the partitions to the last row. */
export class DrainBench {
  readonly #stack: TestStack;
  readonly #nats: NatsConnection;
  readonly #sql: postgres.Sql;
  readonly #codes: string[] = [];

  private constructor(stack: TestStack, nats: NatsConnection) {
    this.#stack = stack;
    this.#nats = nats;
    this.#sql = postgres(stack.info.databaseUrl, { max: 1 });
  }

  static async connect(stack: TestStack): Promise<DrainBench> {
    return new DrainBench(stack, await connect(natsOptionsOf(stack.info.natsUrl)));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#nats.close();
    await this.#sql.end();
  }

  async register(count: number): Promise<void> {
    this.#codes.push(...(await registerGateways(this.#stack, count)));
    await until(
      'the copies of the gateways',
      250,
      async () => (await this.#count('alerts.gateways')) === count,
    );
  }

  async drain(messagesEach: number): Promise<Drain> {
    const rowsBefore = await this.#count('telemetry.readings');
    const epochBefore = await this.#epoch();
    const lastRoundAt = await this.#whileTelemetryIsDown(() => this.#queue(messagesEach));
    const batchesBefore = await this.#batchesPublished();

    await until('telemetry to start', 10, async () => (await this.#epoch()) > epochBefore);
    const startedAt = performance.now();
    await until('the backlog to drain', 100, () => this.#storedSince(lastRoundAt));
    const seconds = (performance.now() - startedAt) / 1000;
    const batches = (await this.#batchesPublished()) - batchesBefore;

    // A fast wrong answer must fail.
    const readings = this.#codes.length * messagesEach * READINGS_PER_MESSAGE;
    const stored = (await this.#count('telemetry.readings')) - rowsBefore;
    if (stored !== readings) throw new Error(`${stored} readings were stored, of ${readings}`);
    const sensors = this.#codes.length * SENSORS_PER_GATEWAY;
    await until(
      'every sensor to be known',
      250,
      async () => (await this.#count('alerts.sensors')) === sensors,
    );
    return { readings, seconds, batches };
  }

  async #whileTelemetryIsDown<Result>(work: () => Promise<Result>): Promise<Result> {
    const pid = this.#stack.info.pids['telemetry'];
    if (pid === undefined) throw new Error('telemetry is not running');
    // Frozen first, so that the supervisor does not restart it yet.
    process.kill(pid, 'SIGSTOP');
    try {
      return await work();
    } finally {
      process.kill(pid, 'SIGKILL');
    }
  }

  /** Returns a time just before the last round of messages. */
  async #queue(rounds: number): Promise<Date> {
    const client = jetstream(this.#nats, { timeout: 60_000 });
    let roundAt = new Date();
    for (let round = 0; round < rounds; round++) {
      roundAt = new Date();
      for (const [seed, code] of this.#codes.entries()) {
        const subject = `tele.${code}.SENSOR`;
        const payload = fiveReadingPayload({ seed, at: round * 60_000 });
        // The acknowledgement of a round's last message paces the sender.
        if (seed === this.#codes.length - 1) await client.publish(subject, payload);
        else this.#nats.publish(subject, payload);
      }
    }
    return roundAt;
  }

  async #storedSince(time: Date): Promise<boolean> {
    const markers = this.#codes.slice(-MARKER_GATEWAYS);
    const heard = await this.#sql`
      select from telemetry.gateways
        cross join lateral (select id as series_id from telemetry.series where gateway_id = gateways.id limit 1) as one
        cross join lateral (select from telemetry.readings where series_id = one.series_id and at >= ${time} limit 1) as stored
      where code = any(${markers}::text[])`;
    return heard.length === markers.length;
  }

  async #epoch(): Promise<number> {
    const [{ epoch }] = await this.#sql<
      [{ epoch: number }]
    >`select max(epoch)::int as epoch from telemetry.partition_leases`;
    return epoch;
  }

  async #count(table: string): Promise<number> {
    const [{ count }] = await this.#sql<
      [{ count: number }]
    >`select count(*)::int from ${this.#sql.unsafe(table)}`;
    return count;
  }

  async #batchesPublished(): Promise<number> {
    const manager = await jetstreamManager(this.#nats);
    return (await manager.streams.info(streams.readingBatches)).state.last_seq;
  }
}
