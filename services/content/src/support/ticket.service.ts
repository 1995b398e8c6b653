import { Injectable } from '@nestjs/common';
import type { OpenTicket, Ticket, TicketChange, TicketReply } from '@valvur/contracts';
import {
  actingUserId,
  type AggregateRef,
  Clock,
  Database,
  DomainError,
  EventFeeds,
  EventStore,
  type Member,
  newId,
  RateCounter,
} from '@valvur/kit';
import { OwnerTurns } from '../copies/owner-turns.ts';
import { Attachments } from './attachments.ts';
import { customer, type Party } from './party.ts';
import { TicketMail } from './ticket-mail.ts';
import { TicketQueries } from './ticket-queries.ts';
import { ticketDecider } from './ticket.decider.ts';

/** Each is an e-mail to support. */
const COMPANY_MESSAGES = { times: 100, minutes: 60 };

@Injectable()
export class TicketService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly feeds: EventFeeds,
    private readonly rates: RateCounter,
    private readonly queries: TicketQueries,
    private readonly attachments: Attachments,
    private readonly turns: OwnerTurns,
    private readonly mail: TicketMail,
    private readonly clock: Clock,
  ) {}

  async open(member: Member, { subject, priority, gatewayId, ...message }: OpenTicket): Promise<Ticket> {
    if (gatewayId) await this.assertReaches(member, gatewayId);
    const id = newId();
    await this.turns.take(member.companyId, async () => {
      const [{ number }] = await this.database.sql<
        [{ number: number }]
      >`select nextval('ticket_numbers') as number`;
      const command = { type: 'Open', number, priority, gatewayId } as const;
      await this.store.execute(ticketDecider, { id, companyId: member.companyId }, command);
      await this.database.insert('ticket_subjects', { id, subject });
      await this.write(customer(member), id, message);
    });
    return this.queries.get(customer(member), id);
  }

  async reply(party: Party, id: string, message: TicketReply): Promise<Ticket> {
    await this.database.transaction(async () => {
      const ticket = await this.queries.summary(party, id);
      await this.store.execute(ticketDecider, ticket, { type: 'Reply', side: party.side });
      await this.write(party, id, message);
    });
    return this.queries.get(party, id);
  }

  async change(party: Party, id: string, change: TicketChange): Promise<Ticket> {
    if (party.side === 'customer' && change.status === 'answered')
      throw new DomainError('forbidden', 'Only support can mark a ticket as answered');
    await this.store.execute(ticketDecider, await this.queries.summary(party, id), {
      type: 'Change',
      change,
    });
    return this.queries.get(party, id);
  }

  async dropGateway(gatewayId: string): Promise<void> {
    const tickets = await this.database.sql<
      AggregateRef[]
    >`select id, company_id from tickets where gateway_id = ${gatewayId}`;
    for (const ticket of tickets) await this.store.execute(ticketDecider, ticket, { type: 'DropGateway' });
  }

  async eraseAllOf(companyId: string): Promise<void> {
    const { sql } = this.database;
    for (const { id } of await sql<
      { id: string }[]
    >`select id from tickets where company_id = ${companyId}`) {
      await this.store.execute(ticketDecider, { id, companyId }, { type: 'Erase' });
      await sql`delete from ticket_subjects where id = ${id}`;
    }
    await this.attachments.eraseAllOf(companyId);
  }

  private async write(party: Party, ticketId: string, { text, attachments }: TicketReply): Promise<void> {
    if (party.member) await this.rates.enforce(`support:${party.member.companyId}`, COMPANY_MESSAGES);
    const id = newId();
    const message = {
      id,
      ticketId,
      side: party.side,
      authorId: actingUserId(),
      text,
      sentAt: this.clock.now(),
    };
    await this.database.insert('ticket_messages', message);
    const files = await this.attachments.attach(party, id, attachments);
    await this.mail.tellOtherSide(party.side, await this.queries.summary(party, ticketId), { text, files });
  }

  private async assertReaches(member: Member, gatewayId: string): Promise<void> {
    const { database } = this;
    const isThere = async (): Promise<boolean> =>
      (
        await database.sql`select from gateways where id = ${gatewayId} ${database.andVisibleTo(member, 'gateways')}`
      ).length > 0;
    if (!(await this.feeds.upToDate('devices', isThere, Boolean))) throw new DomainError('gateway_not_found');
  }
}
