import { Injectable } from '@nestjs/common';
import type { AlarmNotice, Delivery, DeliveryQuery, Page } from '@valvur/contracts';
import { Clock, Database, EventStore, newId, listPage, Wakeup, workContext } from '@valvur/kit';
import type { MessageContent, OutgoingMessage } from '../channels/channel.ts';
import { deliveryDecider, type FinishDelivery } from './delivery.decider.ts';

/** Longer than any send. If its replica dies meanwhile, a message is due again after this. */
const CLAIM_MS = 60_000;

export interface ClaimedMessage extends OutgoingMessage {
  companyId: string;
  correlationId: string;
  /** Including this one. */
  attempts: number;
}

/** The queue of outgoing messages, and the record of what became of each. */
@Injectable()
export class DeliveryService {
  readonly queued = new Wakeup();

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
  ) {}

  queue({ alarmId, companyId }: AlarmNotice, address: string, content: MessageContent): Promise<void> {
    const id = newId();
    const correlationId = workContext.getStore()?.correlationId ?? id;
    return this.database.transaction(async () => {
      await this.store.execute(deliveryDecider, { id, companyId }, { type: 'Queue', alarmId });
      await this.database.sql`
        insert into messages (id, company_id, correlation_id, address, content, due_at)
        values (
          ${id}, ${companyId}, ${correlationId}, ${address}, ${this.database.json(content)}, ${this.clock.now()}
        )`;
      this.database.afterCommit(() => this.queued.call());
    });
  }

  /** No two replicas get the same message. */
  async claimDue(limit: number): Promise<ClaimedMessage[]> {
    return this.database.sql<ClaimedMessage[]>`
      with due as (
        select id from messages where due_at <= ${this.clock.now()}
        order by due_at limit ${limit}
        for update skip locked
      )
      update messages set attempts = attempts + 1, due_at = ${this.after(CLAIM_MS)}
      where id in (select id from due)
      returning id, company_id, correlation_id, address, content, attempts`;
  }

  async postpone({ id }: ClaimedMessage, ms: number): Promise<void> {
    await this.database
      .sql`update messages set due_at = ${this.after(ms)} where id = ${id} and due_at is not null`;
  }

  finish({ id, companyId }: ClaimedMessage, command: FinishDelivery): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(deliveryDecider, { id, companyId }, command);
      await this.database.sql`update messages set due_at = null where id = ${id}`;
    });
  }

  list(companyId: string, query: DeliveryQuery): Promise<Page<Delivery>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, alarm_id, channel, address as "to", state, reason, queued_at
        from deliveries join messages using (id, company_id)
        where company_id = ${companyId} ${this.database.andEquals('alarm_id', query.alarmId)}`,
    );
  }

  private after(ms: number): Date {
    return new Date(this.clock.now().getTime() + ms);
  }
}
