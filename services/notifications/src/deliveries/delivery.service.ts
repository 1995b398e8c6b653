import { Injectable } from '@nestjs/common';
import type { AlarmNotice, Channel, Delivery, DeliveryQuery, Page } from '@valvur/contracts';
import {
  Clock,
  Database,
  EventStore,
  newId,
  listPage,
  Vault,
  Wakeup,
  workContext,
  type Member,
} from '@valvur/kit';
import type { MessageContent, OutgoingMessage } from '../channels/channel.ts';
import { deliveryDecider, type FinishDelivery } from './delivery.decider.ts';

/** Longer than any send. If its replica dies meanwhile, a message is due again after this. */
const CLAIM_MS = 60_000;

export interface ClaimedMessage extends OutgoingMessage {
  /** Null for a message about an account. */
  companyId: string | null;
  channel: Channel;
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
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** The content is sealed, since it may hold a sign-in code. */
  async queue(
    channel: Channel,
    address: string,
    content: MessageContent,
    alarm?: AlarmNotice,
  ): Promise<void> {
    const { alarmId = null, companyId = null, siteId = null, gatewayId = null } = alarm ?? {};
    const id = newId();
    const message = {
      id,
      companyId,
      gatewayId,
      test: alarm?.test ?? false,
      correlationId: workContext.getStore()?.correlationId ?? id,
      channel,
      address,
      sealedContent: await this.vault.seal(JSON.stringify(content)),
      dueAt: this.clock.now(),
    };
    await this.database.transaction(async () => {
      const { sql } = this.database;
      await this.store.execute(
        deliveryDecider,
        { id, companyId },
        { type: 'Queue', delivery: { alarmId, siteId, channel } },
      );
      await sql`insert into messages ${sql(message)}`;
      this.database.afterCommit(() => this.queued.call());
    });
  }

  /** No two replicas get the same message. */
  async claimDue(limit: number): Promise<ClaimedMessage[]> {
    const rows = await this.database.sql<(Omit<ClaimedMessage, 'content'> & { sealedContent: string })[]>`
      with due as (
        select id from messages where due_at <= ${this.clock.now()}
        order by due_at limit ${limit}
        for update skip locked
      )
      update messages set attempts = attempts + 1, due_at = ${this.clock.after(CLAIM_MS)}
      where id in (select id from due)
      returning id, company_id, correlation_id, channel, address, sealed_content, attempts`;
    return Promise.all(
      rows.map(async ({ sealedContent, ...message }) => ({
        ...message,
        content: JSON.parse(await this.vault.open(sealedContent)) as MessageContent,
      })),
    );
  }

  async postpone({ id }: ClaimedMessage, ms: number): Promise<void> {
    await this.database
      .sql`update messages set due_at = ${this.clock.after(ms)} where id = ${id} and due_at is not null`;
  }

  finish({ id, companyId }: ClaimedMessage, command: FinishDelivery): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(deliveryDecider, { id, companyId }, command);
      // Only a company's record needs the address afterwards.
      if (companyId) await this.database.sql`update messages set due_at = null where id = ${id}`;
      else await this.database.sql`delete from messages where id = ${id}`;
    });
  }

  async eraseAbout(gatewayId: string): Promise<void> {
    const erased = await this.database.sql<{ id: string; companyId: string }[]>`
      delete from messages where gateway_id = ${gatewayId} returning id, company_id`;
    for (const message of erased) await this.store.execute(deliveryDecider, message, { type: 'Erase' });
  }

  list(caller: Member, query: DeliveryQuery): Promise<Page<Delivery>> {
    const { sql } = this.database;
    return listPage(
      sql,
      query,
      sql`
        select id, alarm_id, test, channel, address as "to", state, reason, queued_at
        from deliveries join messages using (id, channel)
        where true ${this.database.andVisibleTo(caller, 'deliveries')}
          ${this.database.andEquals('alarm_id', query.alarmId)}
          ${this.database.andEquals('site_id', query.siteId)}`,
    );
  }
}
