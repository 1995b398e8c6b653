import { Injectable } from '@nestjs/common';
import { RecordContacts } from '@valvur/contracts';
import { CommandOutbox, Database } from '@valvur/kit';
import type { TestRow } from './assemble-batch.ts';
import type { ContactReport } from './contact-book.ts';
import type { KnownSeries } from './known-gateway.ts';
import type { MessageRow, RejectionRow } from './log-rows.ts';
import { arrayOf } from './row-formats.ts';

/** These keep a command well inside one NATS message, even with the longest facts. */
const GATEWAYS_PER_COMMAND = 200;
const SENSORS_PER_COMMAND = 1_000;

/** Each write here can be repeated without effect, so they need neither one transaction nor a fence. */
@Injectable()
export class BatchStore {
  constructor(
    private readonly database: Database,
    private readonly outbox: CommandOutbox,
  ) {}

  async storeTests(tests: TestRow[]): Promise<void> {
    for (const { seriesId, micros, value } of tests) {
      await this.database.sql`
        insert into test_readings (series_id, at, value) values (${seriesId}, from_micros(${micros}), ${value})
        on conflict do nothing`;
    }
  }

  /** Apart from readings, where nobody's report can meet it. Only the newest is kept. */
  async storeCanary(partition: number, { micros, value }: Omit<TestRow, 'seriesId'>): Promise<void> {
    await this.database.sql`
      insert into canary_readings (partition, at, value) values (${partition}, from_micros(${micros}), ${value})
      on conflict (partition) do update set at = excluded.at, value = excluded.value`;
  }

  /** Only after the batch is published: before, a redelivery would be taken for backfill and never judged. */
  async keepNewestTimes(series: KnownSeries[]): Promise<void> {
    if (series.length === 0) return;
    const ids = arrayOf(series.map(({ id }) => id));
    const times = arrayOf(series.map(({ newestMicros }) => newestMicros));
    await this.database.sql`
      update series set newest_micros = greatest(newest_micros, micros)
      from unnest(${ids}::text::int[], ${times}::text::bigint[]) as given (series_id, micros)
      where id = series_id`;
  }

  /** Counts only messages newer than the last one counted, which leaves out redelivered ones. */
  async countRejections(rejections: RejectionRow[]): Promise<void> {
    if (rejections.length === 0) return;
    await this.database.sql`
      insert into rejections (gateway_id, reason, count, last_arrival_micros)
      select "gatewayId", given.reason, sum(given.count), max("arrivalMicros")
      from jsonb_to_recordset(${this.database.json(rejections)})
          as given ("gatewayId" uuid, reason text, count int, "arrivalMicros" bigint)
        left join rejections as counted on gateway_id = "gatewayId" and counted.reason = given.reason
      where "arrivalMicros" > coalesce(last_arrival_micros, 0)
      group by "gatewayId", given.reason
      on conflict (gateway_id, reason) do update
        set count = rejections.count + excluded.count, last_arrival_micros = excluded.last_arrival_micros`;
  }

  async logMessages(messages: MessageRow[]): Promise<void> {
    if (messages.length === 0) return;
    await this.database.sql`
      insert into gateway_messages (gateway_id, company_id, arrival_micros, type, topic, excerpt, bytes, readings, faults)
      select * from jsonb_to_recordset(${this.database.json(messages)}) as message (
        "gatewayId" uuid, "companyId" uuid, "arrivalMicros" bigint,
        type text, topic text, excerpt text, bytes int, readings int, faults jsonb
      )
      on conflict do nothing`;
  }

  /** The word that the report is complete goes with its last part. */
  async reportContacts(partition: number, report: ContactReport): Promise<void> {
    const [gateways, sensors] = [[...report.gateways], [...report.sensors]];
    const untilMicros = report.completeUntilMicros;
    for (let isLast = false; !isLast;) {
      const part = {
        gateways: gateways.splice(0, GATEWAYS_PER_COMMAND),
        sensors: sensors.splice(0, SENSORS_PER_COMMAND),
      };
      isLast = gateways.length === 0 && sensors.length === 0;
      const complete = isLast && untilMicros !== undefined ? { partition, untilMicros } : undefined;
      await this.outbox.send(RecordContacts, { ...part, complete });
    }
  }
}
