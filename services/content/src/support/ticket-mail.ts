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

  /** Everyone who has written in it. */
  private async membersIn({ id }: TicketSummary): Promise<LetterRecipient[]> {
    return this.database.sql<LetterRecipient[]>`
      select distinct 'member' as type, author_id as id from ticket_messages
      where ticket_id = ${id} and side = 'customer' and author_id is not null`;
  }
}
