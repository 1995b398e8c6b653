// The floor's own process: parse and COPY, with no checks, de-duplication or rules. Prints its milliseconds.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { AckPolicy, jetstream, type JsMsg } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { readStackFile } from '@valvur/servers';
import { natsOptionsOf } from '@valvur/testing';
import postgres from 'postgres';

const BATCH_SIZE = 2_000;

const [dataDir = '', name = ''] = process.argv.slice(2);
const stack = readStackFile(dataDir);
if (!stack) throw new Error('The stack is not running');
const nats = await connect(natsOptionsOf(stack.natsUrl));
const sql = postgres(stack.databaseUrl, { max: 1 });
const client = jetstream(nats);
const manager = await client.jetstreamManager();
const firstSeriesIds = new Map<string, number>();

await manager.consumers.add(name, { name, ack_policy: AckPolicy.None, mem_storage: true });
const consumer = await client.consumers.get(name, name);
await sql`select 1`;

const startedAt = performance.now();
let batch: string[] = [];
for await (const message of await consumer.consume({ max_messages: 2 * BATCH_SIZE })) {
  batch.push(rowsOf(message));
  const isLast = message.info.pending === 0;
  if (batch.length === BATCH_SIZE || isLast) {
    const copy = await sql`copy ${sql(name)} (series_id, at, value) from stdin`.writable();
    await pipeline(Readable.from([batch.join('')]), copy);
    batch = [];
  }
  if (isLast) break;
}
console.log(String(performance.now() - startedAt));
await Promise.all([nats.close(), sql.end()]);

function rowsOf(message: JsMsg): string {
  let seriesId = firstSeriesIds.get(message.subject) ?? firstSeriesIds.size * 10;
  firstSeriesIds.set(message.subject, seriesId);
  const nanos = message.timestampNanos;
  const at = message.time.toISOString().replace('Z', `${String((nanos / 1000n) % 1000n).padStart(3, '0')}Z`);

  let rows = '';
  for (const sensor of Object.values(message.json<Record<string, string | Record<string, number>>>())) {
    if (typeof sensor === 'string') continue;
    for (const value of Object.values(sensor)) rows += `${seriesId++}\t${at}\t${value}\n`;
  }
  return rows;
}
