import { randomBytes, randomUUID } from 'node:crypto';
import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { createTestDatabase, freePort, natsOptionsOf, startTestNats } from '@valvur/testing';
import { onTestFinished } from 'vitest';
import { Clock } from '../src/context/clock.ts';
import { Database } from '../src/database/database.ts';
import { startService, type StatefulService } from '../src/lifecycle/start-service.ts';

export const PUBLIC_URL = 'http://valvur.example';

/** Time moves only when a test, or a back-off, moves it. */
export class TestClock extends Clock {
  time = Date.now();
  readonly slept: number[] = [];

  override now() {
    return new Date(this.time);
  }

  override async sleep(ms: number) {
    this.slept.push(ms);
    this.time += ms;
  }
}

/** A real broker and database for one test, or as long as `whenDone` says, on which it starts services in its own process. */
export async function createRig(whenDone: (cleanUp: () => Promise<void>) => void = onTestFinished) {
  const cleanups = new AsyncDisposableStack();
  whenDone(() => cleanups.disposeAsync());

  const nats = cleanups.adopt(await startTestNats(), (it) => it.stop());
  const database = cleanups.adopt(await createTestDatabase(), (it) => it.drop());
  const operator = cleanups.adopt(
    await connect({ ...natsOptionsOf(nats.operatorUrl), maxReconnectAttempts: -1, reconnectTimeWait: 50 }),
    (it) => it.close(),
  );
  const clock = new TestClock();
  const secretKey = randomBytes(32).toString('base64url');

  async function start(service: StatefulService, settings: Record<string, string> = {}) {
    const port = await freePort();
    const logs: Record<string, unknown>[] = [];
    const environment = {
      PORT: String(port),
      PUBLIC_URL,
      JWKS_URL: `http://127.0.0.1:${port}/auth/v1/.well-known/jwks.json`,
      NATS_URL: nats.url,
      NATS_PASSWORD: nats.passwordOf(service.name),
      DATABASE_URL: database.urlOf(service.name),
      SECRET_KEY: secretKey,
      REPLICA_NAME: randomUUID(),
      ...settings,
    };
    const logTo = { write: (line: string) => logs.push(JSON.parse(line)) };
    const running = cleanups.adopt(await startService(service, environment, { clock, logTo }), (it) =>
      it.stop(),
    );
    return { ...running, logs, database: running.app.get(Database) };
  }

  /** A connection with a service's role that outlives the service. */
  function databaseOf(name: StatefulService['name']) {
    return cleanups.adopt(new Database(database.urlOf(name), 4), (it) => it.close());
  }

  const manager = await jetstreamManager(operator);

  /** Every message that a stream holds, parsed; none if it does not exist yet. */
  async function messagesIn(stream: string) {
    const info = await manager.streams.info(stream).catch(() => undefined);
    if (!info?.state.messages) return [];
    const { first_seq, last_seq } = info.state;
    const sequences = Array.from({ length: last_seq - first_seq + 1 }, (_, index) => first_seq + index);
    const stored = await Promise.all(sequences.map((seq) => manager.streams.getMessage(stream, { seq })));
    return stored.flatMap((message) => (message ? [JSON.parse(message.string())] : []));
  }

  return { nats, operator, manager, jetstream: jetstream(operator), clock, start, databaseOf, messagesIn };
}

export type Rig = Awaited<ReturnType<typeof createRig>>;
