import { Injectable } from '@nestjs/common';
import {
  forEachLanguage,
  type LetterRecipient,
  SendLetter,
  type TicketSide,
  type TicketSummary,
} from '@valvur/contracts';
import { CommandOutbox, Database } from '@valvur/kit';
import { SiteSettingsService } from '../site/site-settings.service.ts';
import { letterToCustomer, letterToSupport, type Written } from './ticket-letters.ts';

@Injectable()
export class TicketMail {
  constructor(
    private readonly database: Database,
    private readonly settings: SiteSettingsService,
    private readonly commands: CommandOutbox,
  ) {}

  async tellOtherSide(writer: TicketSide, ticket: TicketSummary, written: Written): Promise<void> {
    const toCustomer = writer === 'staff';
    const letter = toCustomer ? letterToCustomer : letterToSupport;
    await this.commands.send(SendLetter, {
      topic: 'support',
      companyId: toCustomer ? ticket.companyId : null,
      recipients: toCustomer ? await this.membersIn(ticket) : [await this.settings.staffAt('supportEmail')],
      wording: forEachLanguage((language) => letter(ticket, written, language)),
    });
  }

  /** Everyone who has written in it and may still read it; the admins, if only an API key has. */
  private async membersIn({ id }: TicketSummary): Promise<LetterRecipient[]> {
    const writers = await this.database.sql<{ id: string; isOpener: boolean; siteId: string | null }[]>`
      select distinct author_id as id, author_id::text = opened_by as is_opener, site_id
      from ticket_messages join tickets on tickets.id = ticket_id left join gateways on gateways.id = gateway_id
      where ticket_id = ${id} and side = 'customer' and author_id is not null`;
    if (writers.length === 0) return [{ type: 'admins' }];
    return writers.map((writer) => ({
      type: 'member',
      id: writer.id,
      aboutSites: writer.isOpener ? [] : [writer.siteId],
    }));
  }
}
