import { Injectable } from '@nestjs/common';
import { type Contact, RecordContacts } from '@valvur/contracts';
import { CommandOutbox, Database } from '@valvur/kit';
import type { AssembledBatch, RejectionRow } from './assemble-batch.ts';

/** Keeps a command well inside one NATS message. */
const CONTACTS_PER_COMMAND = 2_000;

/** Each write here can be repeated without effect, so they need neither one transaction nor a fence. */
@Injectable()
export class BatchStore {
  constructor(
    private readonly database: Database,
    private readonly outbox: CommandOutbox,
  ) {}

  async storeReadings({ seriesIds, arrivalMicros, values }: AssembledBatch['rows']): Promise<void> {
    if (seriesIds.length === 0) return;
    await this.database.sql`
      insert into readings (series_id, at, value)
      select series_id, from_micros(micros), value
      from unnest(${arrayOf(seriesIds)}::text::int[], ${arrayOf(arrivalMicros)}::text::bigint[], ${arrayOf(values)}::text::float8[])
        as reading (series_id, micros, value)
      on conflict do nothing`;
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

  async reportContacts(contacts: Contact[]): Promise<void> {
    for (let start = 0; start < contacts.length; start += CONTACTS_PER_COMMAND) {
      await this.outbox.send(RecordContacts, {
        contacts: contacts.slice(start, start + CONTACTS_PER_COMMAND),
      });
    }
  }
}

/** A PostgreSQL array literal. The driver would quote and escape each number. */
function arrayOf(numbers: number[]): string {
  return `{${numbers.join(',')}}`;
}
