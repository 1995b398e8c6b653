import { randomInt } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Contact } from '@valvur/contracts';
import { Clock, Database, DomainError, EventStore, invalidField, sameSecret, Vault } from '@valvur/kit';
import { Messages } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { Directory } from '../directory/directory.ts';
import { contactDecider } from './contact.decider.ts';
import { ContactService } from './contact.service.ts';

const PAUSE_MS = 60_000;
const LIFETIME_MS = 10 * 60_000;
const TRIES = 5;

/** Proves that a contact's number is theirs, and that they want the company's alarms. */
@Injectable()
export class PhoneCodes {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly contacts: ContactService,
    private readonly directory: Directory,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  send(companyId: string, id: string): Promise<string[]> {
    return this.messages.inTurn(companyId, async () => {
      const { phone } = await this.contacts.get(companyId, id);
      if (!phone) throw invalidField('phone', 'The contact has no phone number');
      const code = String(randomInt(1_000_000)).padStart(6, '0');
      const issued = await this.database.sql`
        update contacts set code_digest = ${this.digestOf(id, phone, code)}, code_sent_at = ${this.clock.now()}, code_tries = 0
        where id = ${id} and coalesce(code_sent_at <= ${this.clock.after(-PAUSE_MS)}, true)`;
      if (issued.count === 0) throw new DomainError('rate_limited', 'One code a minute can be sent');

      const { companyName } = await this.directory.placeOf(companyId);
      const matter = { topic: 'code', code, companyName } as const;
      return this.outbox.post({ companyId, target: { type: 'contact', id }, channel: 'sms', matter });
    });
  }

  async verify(companyId: string, id: string, code: string): Promise<Contact> {
    const { phone } = await this.contacts.get(companyId, id);
    // Counted before the transaction, which a refusal would roll back.
    const [open] = await this.database.sql<{ codeDigest: string }[]>`
      update contacts set code_tries = code_tries + 1
      where id = ${id} and code_digest is not null and code_tries < ${TRIES} and code_sent_at > ${this.clock.after(-LIFETIME_MS)}
      returning code_digest`;
    if (!open || !phone || !sameSecret(this.digestOf(id, phone, code), open.codeDigest))
      throw new DomainError('wrong_code');

    return this.database.transaction(async () => {
      await this.store.execute(contactDecider, { id, companyId }, 'Verify');
      await this.database.update('contacts', id, { verifiedPhone: phone, codeDigest: null });
      return this.contacts.get(companyId, id);
    });
  }

  /** With the number, so that a code sent to one cannot verify another. */
  private digestOf(id: string, phone: string, code: string): string {
    return this.vault.sign(`${id} ${phone} ${code}`);
  }
}
