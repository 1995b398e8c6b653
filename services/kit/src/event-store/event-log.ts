import { Injectable } from '@nestjs/common';
import type { EventEnvelope, PublishedEvent } from '@valvur/contracts';
import { Database, type SqlFragment } from '../database/database.ts';
import { DomainError } from '../errors/domain-error.ts';
import { Wakeup } from '../lifecycle/wakeup.ts';
import type { AggregateRef } from './decider.ts';

export const REBUILD_LOCK = 'rebuild';

/**
 * The service's event table.
 *
 * Positions are drawn at insert, so they have gaps and a slow commit lands behind later ones. Readers
 * therefore follow the sequence, which numbers events once they are committed: it has no gaps, skips
 * nothing, and keeps each aggregate in order, since a version can only be written after the one before.
 */
@Injectable()
export class EventLog {
  /** Called after each commit that appended. */
  readonly grew = new Wakeup();

  constructor(private readonly database: Database) {}

  /** Inside a request's transaction. Requests that waited for a rebuild would hold every connection that reads need. */
  async assertNotRebuilding(): Promise<void> {
    const [{ isFree }] = await this.database.sql<[{ isFree: boolean }]>`
      select pg_try_advisory_xact_lock_shared(hashtext(current_schema()), hashtext(${REBUILD_LOCK})) as is_free`;
    if (!isFree) throw new DomainError('unavailable', 'The service is rebuilding its read models');
  }

  async append(event: EventEnvelope): Promise<void> {
    await this.database.sql`
      with appended as (
        insert into events (
          id, type, schema_version, aggregate_id, aggregate_version,
          company_id, actor, time, correlation_id, traceparent, data
        ) values (
          ${event.id}, ${event.type}, ${event.schemaVersion}, ${event.aggregateId}, ${event.aggregateVersion},
          ${event.companyId}, ${this.database.json(event.actor)}, ${event.time}, ${event.correlationId},
          ${event.traceparent ?? null}, ${this.database.json(event.data)}
        )
        returning position
      )
      insert into unsequenced_events select position from appended`;
    this.database.afterCommit(() => this.grew.call());
  }

  /** Its events in order; of the `superseding` types, only the newest. */
  async ofAggregate({ id, companyId }: AggregateRef, superseding: string[] = []): Promise<EventEnvelope[]> {
    return this.database.sql<EventEnvelope[]>`
      select ${this.envelope()} from events
      where aggregate_id = ${id} and company_id is not distinct from ${companyId}
        and (
          type <> all(${superseding}::text[])
          or aggregate_version = (
            select max(aggregate_version) from events
            where aggregate_id = ${id} and type = any(${superseding}::text[])
          )
        )
      order by aggregate_version`;
  }

  /** Numbers every committed event that has no sequence yet. */
  async sequenceCommitted(): Promise<void> {
    const waiting = await this.database.sql`select from unsequenced_events limit 1`;
    if (waiting.length === 0) return;

    await this.database.exclusively('event-sequence', async () => {
      await this.database.sql`
        with committed as (delete from unsequenced_events returning position)
        insert into event_sequence (sequence, position)
        select
          (select coalesce(max(sequence), 0) from event_sequence) + row_number() over (order by position),
          position
        from committed`;
    });
  }

  async after(sequence: number, limit: number): Promise<PublishedEvent[]> {
    return this.database.sql<PublishedEvent[]>`
      select sequence, ${this.envelope()}
      from event_sequence join events using (position)
      where sequence > ${sequence}
      order by sequence
      limit ${limit}`;
  }

  private envelope(): SqlFragment {
    return this.database.sql`
      id, type, schema_version, aggregate_id, aggregate_version, company_id, actor, time, correlation_id, traceparent, data`;
  }
}
