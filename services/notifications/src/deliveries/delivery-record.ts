import { Injectable } from '@nestjs/common';
import type { Delivery, DeliveryQuery, Page } from '@valvur/contracts';
import {
  Clock,
  Database,
  DomainError,
  EventStore,
  listPage,
  type Member,
  type SqlFragment,
} from '@valvur/kit';
import { AlarmEnds } from '../alarms/alarm-ends.ts';
import { AddressBook } from '../directory/address-book.ts';
import { deliveryDecider } from './delivery.decider.ts';
import { Messages } from './messages.ts';
import { Outbox } from './outbox.ts';
import { PATIENCE_MS } from './retry-schedule.ts';

/** What a company can see of its messages, and do about them. */
@Injectable()
export class DeliveryRecord {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly messages: Messages,
    private readonly addresses: AddressBook,
    private readonly ends: AlarmEnds,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  list(caller: Member, query: DeliveryQuery): Promise<Page<Delivery>> {
    const { sql } = this.database;
    return listPage<Delivery>(
      sql,
      query,
      sql`
        ${this.deliveriesOf(caller)}
        ${query.ids ? sql`and id = any(${query.ids}::uuid[])` : sql``}
        ${query.from ? sql`and queued_at >= ${new Date(query.from)}` : sql``}
        ${query.to ? sql`and queued_at < ${new Date(query.to)}` : sql``}
        ${this.database.andEquals('alarm_id', query.alarmId)}
        ${this.database.andEquals('site_id', query.siteId)}
        ${this.database.andEquals('channel', query.channel)}
        ${this.database.andEquals('state', query.state)}
        ${this.database.andEquals('topic', query.topic)}`,
      { searched: ['recipientName', 'to', 'about'] },
    );
  }

  retry(caller: Member, id: string): Promise<Delivery> {
    return this.messages.inTurn(caller.companyId, async () => {
      const { topic } = await this.get(caller, id);
      const [message] = await this.messages.where(this.database.sql`id = ${id}`);
      if (!message || topic === 'code') throw new DomainError('cannot_retry');

      await this.store.execute(deliveryDecider, message, { type: 'Retry' });
      await this.ends.allowAgain(message);
      const { shown: address } = await this.addresses.find(message.envelope);
      const afresh = { dueAt: this.clock.now(), giveUpAt: this.clock.after(PATIENCE_MS), lostReplies: 0 };
      await this.database.update('messages', id, { ...afresh, address: address || undefined });
      this.database.afterCommit(() => this.outbox.posted.call());
      return this.get(caller, id);
    });
  }

  private async get(caller: Member, id: string): Promise<Delivery> {
    const [delivery] = await this.database.sql<Delivery[]>`${this.deliveriesOf(caller)} and id = ${id}`;
    if (!delivery) throw new DomainError('delivery_not_found');
    return delivery;
  }

  private deliveriesOf(caller: Member): SqlFragment {
    return this.database.sql`
      select id, topic, alarm_id, about, test, channel, recipient_name, address as "to", is_fallback,
        state, reason, cause, attempts, digest_of, queued_at, due_at as next_attempt_at, changed_at
      from deliveries join messages using (id, channel)
      where true ${this.database.andVisibleTo(caller, 'deliveries')}`;
  }
}
