import { Injectable } from '@nestjs/common';
import {
  type Page,
  type Ticket,
  TICKET_PRIORITIES,
  type TicketMessage,
  type TicketQuery,
  type TicketSummary,
} from '@valvur/contracts';
import { Database, DomainError, listPage, People, type SqlFragment } from '@valvur/kit';
import type { Party } from './party.ts';

type MessageRow = Omit<TicketMessage, 'author'> & { authorId: string | null };

@Injectable()
export class TicketQueries {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  async list(party: Party, query: TicketQuery): Promise<Page<TicketSummary>> {
    const { database } = this;
    const { items, nextCursor } = await listPage<TicketSummary & { label: string }>(
      database.sql,
      query,
      database.sql`
        select *, '#' || number as label from (${this.seenBy(party)}) as seen
        where true ${database.andEquals('status', query.status)} ${database.andEquals('priority', query.priority)}`,
      {
        sortable: { number: 'number', urgency: 'number', subject: 'text', changedAt: 'time' },
        searched: party.member ? ['subject', 'label'] : ['subject', 'label', 'companyName'],
      },
    );
    return { items: items.map(({ label: _label, ...ticket }) => ticket), nextCursor };
  }

  async summary(party: Party, id: string): Promise<TicketSummary> {
    const [ticket] = await this.database.sql<TicketSummary[]>`${this.seenBy(party)} and tickets.id = ${id}`;
    if (!ticket) throw new DomainError('ticket_not_found');
    return ticket;
  }

  async isSeenBy(party: Party, id: string): Promise<boolean> {
    return (await this.database.sql`${this.seenBy(party)} and tickets.id = ${id}`).length > 0;
  }

  async get(party: Party, id: string): Promise<Ticket> {
    const ticket = await this.summary(party, id);
    const rows = await this.database.sql<MessageRow[]>`
      select id, side, author_id, text, sent_at, coalesce((
        select jsonb_agg(
          jsonb_build_object('id', attachments.id, 'name', name, 'mediaType', media_type, 'bytes', bytes)
          order by attachments.id
        )
        from attachments join blobs on blobs.id = blob_id where message_id = ticket_messages.id
      ), '[]') as attachments
      from ticket_messages where ticket_id = ${id} order by sent_at, id`;

    const people = await this.people.named(rows.map(({ authorId }) => authorId));
    const messages = rows.map(({ authorId, ...message }) => {
      const { name = '', address = '' } = people.get(authorId) ?? {};
      // The address that staff sign in with is not for customers.
      const showsAddress = message.side === 'customer' || party.side === 'staff';
      return { ...message, author: name || (showsAddress ? address : '') };
    });
    return { ...ticket, messages };
  }

  private seenBy({ member, actorId }: Party): SqlFragment {
    const { sql } = this.database;
    const atTheirSites = member?.siteIds
      ? sql`and (opened_by = ${actorId} or site_id = any(${member.siteIds}::uuid[]))`
      : sql``;
    return sql`
      select tickets.id, number, tickets.company_id, coalesce(companies.name, '') as company_name, subject, priority,
        array_position(${[...TICKET_PRIORITIES]}::text[], priority) - 1 as urgency,
        status, gateway_id, gateways.name as gateway_name, opened_at, changed_at
      from tickets
        join ticket_subjects using (id)
        left join companies on companies.id = tickets.company_id
        left join gateways on gateways.id = gateway_id
      where true ${this.database.andEquals('tickets.company_id', member?.companyId)} ${atTheirSites}`;
  }
}
