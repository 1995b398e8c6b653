import { Injectable } from '@nestjs/common';
import type { Contact, ContactDetails, NamedQuery, Page } from '@valvur/contracts';
import { Clock, Database, DomainError, EventStore, listPage, newId, type SqlFragment } from '@valvur/kit';
import { Messages } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { assertRoomIn, BY_NAME } from '../directory/company-lists.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { contactDecider } from './contact.decider.ts';

@Injectable()
export class ContactService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly scenarios: ScenarioService,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  create(companyId: string, details: ContactDetails): Promise<Contact> {
    const id = newId();
    return this.database.transaction(async () => {
      const { sql } = this.database;
      await assertRoomIn(this.database, 'contacts', companyId);
      await this.store.execute(contactDecider, { id, companyId }, 'Add');
      await sql`insert into contacts ${sql({ id, companyId, ...details, createdAt: this.clock.now() })}`;
      return this.get(companyId, id);
    });
  }

  update(companyId: string, id: string, details: ContactDetails): Promise<Contact> {
    return this.database.transaction(async () => {
      await this.store.execute(contactDecider, { id, companyId }, 'Change');
      await this.database.update('contacts', id, details);
      return this.get(companyId, id);
    });
  }

  erase(companyId: string, id: string): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      await this.store.execute(contactDecider, { id, companyId }, 'Erase');
      await this.scenarios.dropRecipient(companyId, id);
      await this.messages.forgetPerson(id);
      await this.database.sql`delete from contacts where id = ${id}`;
    });
  }

  async test(companyId: string, id: string): Promise<string[]> {
    const { email, phone } = await this.get(companyId, id);
    const channels = [...(email ? ['email' as const] : []), ...(phone ? ['sms' as const] : [])];
    return this.outbox.postTests(
      companyId,
      channels.map((channel) => ({ target: { type: 'contact', id }, channel })),
    );
  }

  async get(companyId: string, id: string): Promise<Contact> {
    const [contact] = await this.database.sql<Contact[]>`${this.contactsOf(companyId)} and id = ${id}`;
    if (!contact) throw new DomainError('contact_not_found');
    return contact;
  }

  list(companyId: string, query: NamedQuery): Promise<Page<Contact>> {
    return listPage<Contact>(this.database.sql, query, this.contactsOf(companyId), {
      ...BY_NAME,
      searched: ['name', 'email', 'phone'],
    });
  }

  private contactsOf(companyId: string): SqlFragment {
    return this.database.sql`
      select id, name, email, phone, coalesce(phone = verified_phone, false) as phone_verified, language, time_zone, created_at
      from contacts where company_id = ${companyId}`;
  }
}
