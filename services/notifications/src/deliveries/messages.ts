import { Injectable } from '@nestjs/common';
import { type AggregateRef, Database, EventStore, type SqlFragment, Vault } from '@valvur/kit';
import { deliveryDecider } from './delivery.decider.ts';
import type { Envelope } from './envelope.ts';

export interface StoredMessage extends AggregateRef {
  personId: string | null;
  lane: string;
  correlationId: string;
  traceparent: string | null;
  /** For quiet hours, or for a digest. */
  wasHeld: boolean;
  attempts: number;
  lostReplies: number;
  giveUpAt: string;
  envelope: Envelope;
}

/** The table of messages, as far as several of its users share it. */
@Injectable()
export class Messages {
  /** The last in each company's line. */
  private readonly lines = new Map<string | null, Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly vault: Vault,
  ) {}

  /** Everything that queues, settles or erases a company's messages does so in turn, so no two can miss each other. */
  inTurn<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    return companyId
      ? this.database.exclusively(`messages-of-${companyId}`, work)
      : this.database.transaction(work);
  }

  /** The same from outside a transaction. It waits here, or one company's storm would hold every connection. */
  inLine<Result>(companyId: string | null, work: () => Promise<Result>): Promise<Result> {
    const run = (): Promise<Result> => this.inTurn(companyId, work);
    const turn = (this.lines.get(companyId) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.lines.get(companyId) === turn) this.lines.delete(companyId);
    });
    this.lines.set(companyId, turn);
    return turn;
  }

  /** Oldest first. */
  async where(condition: SqlFragment): Promise<StoredMessage[]> {
    const rows = await this.database.sql<(Omit<StoredMessage, 'envelope'> & { sealedEnvelope: string })[]>`
      select id, company_id, person_id, lane, correlation_id, attempts, lost_replies, give_up_at, sealed_envelope,
        traceparent, digest_key is not null as was_held
      from messages where ${condition} order by id`;
    return Promise.all(
      rows.map(async ({ sealedEnvelope, ...row }) => ({
        ...row,
        envelope: JSON.parse(await this.vault.open(sealedEnvelope)) as Envelope,
      })),
    );
  }

  /** Their sender keeps them, and the letter links there. */
  async dropFiles({ id, envelope }: StoredMessage): Promise<void> {
    if (!('files' in envelope.matter)) return;
    const without = { ...envelope, matter: { ...envelope.matter, files: undefined } };
    await this.database.update('messages', id, {
      sealedEnvelope: await this.vault.seal(JSON.stringify(without)),
    });
  }

  /** With their record. */
  async erase(condition: SqlFragment): Promise<void> {
    const erased = await this.database.sql<
      AggregateRef[]
    >`delete from messages where ${condition} returning id, company_id`;
    for (const message of erased) await this.store.execute(deliveryDecider, message, { type: 'Erase' });
  }

  /** The record keeps that somebody was told, but no longer who. */
  async forgetPerson(personId: string): Promise<void> {
    await this.database.sql`delete from inbox_items where user_id = ${personId}`;
    await this.database
      .sql`update messages set recipient_name = '', address = '' where person_id = ${personId}`;
  }
}
