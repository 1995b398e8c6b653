import { Injectable } from '@nestjs/common';
import {
  DEFAULT_LANGUAGE,
  type FailureReason,
  type Language,
  type Role,
  type SiteLimit,
} from '@valvur/contracts';
import { Database, type SqlFragment } from '@valvur/kit';
import { type Envelope, openAlarmIn, type Target } from '../deliveries/envelope.ts';
import { PushSubscriptions } from '../push/push-subscriptions.ts';

/** How a target is reached on one channel. */
export interface Addressee {
  /** An e-mail address or a phone number, or the id of a user, a push subscription or a webhook. */
  address: string;
  /** For the record. */
  shown: string;
  name: string;
  personId: string | null;
  /** Null unless they are a member. */
  role: Role | null;
  siteIds: SiteLimit;
  language: Language;
  timeZone: string | null;
  /** Why nothing can be sent. */
  problem?: FailureReason;
}

interface Person extends Pick<Addressee, 'name' | 'role' | 'siteIds' | 'language' | 'timeZone'> {
  personId: string;
  email: string | null;
  phone: string | null;
  phoneVerified: boolean;
}

const NOBODY = {
  address: '',
  shown: '',
  name: '',
  personId: null,
  role: null,
  siteIds: null,
  language: DEFAULT_LANGUAGE,
  timeZone: null,
};

@Injectable()
export class AddressBook {
  constructor(
    private readonly database: Database,
    private readonly subscriptions: PushSubscriptions,
  ) {}

  /** Push goes to each of a member's browsers by itself. */
  async devicesOf({ companyId, target, channel }: Envelope): Promise<Target[]> {
    if (channel !== 'push' || target.type !== 'member' || target.subscriptionId) return [target];
    const subscriptions = await this.subscriptions.of(target.id, companyId);
    return subscriptions.length > 0
      ? subscriptions.map(({ id }) => ({ ...target, subscriptionId: id }))
      : [target];
  }

  async find(envelope: Envelope): Promise<Addressee> {
    const { companyId, target } = envelope;
    if (target.type === 'webhook') return this.webhook(companyId, target.id);
    if (target.type === 'address') return this.holderOf(envelope, target);

    const person = await this.person(companyId, this.database.sql`person_id = ${target.id}`);
    const siteId = openAlarmIn(envelope.matter)?.siteId;
    const maySee = siteId === undefined || !person?.siteIds || person.siteIds.includes(siteId ?? '');
    return person && maySee ? this.reach(person, envelope) : { ...NOBODY, problem: 'address_gone' };
  }

  private async reach(person: Person, { companyId, target, channel, matter }: Envelope): Promise<Addressee> {
    const { personId, role, siteIds, name, language, timeZone } = person;
    const at = (address?: string | null, shown = address ?? ''): Addressee => ({
      address: address ?? '',
      shown,
      name,
      personId,
      role,
      siteIds,
      language,
      timeZone,
      problem: address ? undefined : 'no_address',
    });
    switch (channel) {
      case 'email':
        return at(person.email);
      case 'sms': {
        const mayBeUsed = !person.phone || person.phoneVerified || matter.topic === 'code';
        return mayBeUsed ? at(person.phone) : { ...at(person.phone), problem: 'phone_not_verified' };
      }
      case 'push': {
        const wanted = target.type === 'member' ? target.subscriptionId : undefined;
        const subscriptions = await this.subscriptions.of(personId, companyId);
        const subscription = subscriptions.find(({ id }) => !wanted || id === wanted);
        return at(subscription?.id, subscription?.host);
      }
      case 'inapp':
        return at(personId, '');
      case 'webhook':
        return at(null);
    }
  }

  /** A bare address is written to as its holder would be. A number must be one that the company has verified. */
  private async holderOf(
    envelope: Envelope,
    { to, language }: Extract<Target, { type: 'address' }>,
  ): Promise<Addressee> {
    const { companyId, channel } = envelope;
    const holder =
      companyId && (await this.person(companyId, this.database.sql`email = ${to} or phone = ${to}`));
    if (holder) return { ...(await this.reach(holder, envelope)), language: language ?? holder.language };

    const stranger = { ...NOBODY, address: to, shown: to, language: language ?? DEFAULT_LANGUAGE };
    if (to.includes('@') !== (channel === 'email')) return { ...stranger, problem: 'no_address' };
    return companyId && channel === 'sms' ? { ...stranger, problem: 'phone_not_verified' } : stranger;
  }

  private async person(companyId: string | null, which: SqlFragment): Promise<Person | undefined> {
    const [person] = await this.database.sql<Person[]>`
      select * from (
        select user_id as person_id, coalesce(nullif(name, ''), email, phone, '') as name, email, phone,
          true as phone_verified, coalesce(language, ${DEFAULT_LANGUAGE}) as language, time_zone, site_ids, role
        from members left join users on users.id = user_id where company_id = ${companyId}
        union all
        select id, name, email, phone, coalesce(phone = verified_phone, false), language, time_zone, null, null
        from contacts where company_id = ${companyId}
      ) as people
      where ${which} order by phone_verified desc, person_id limit 1`;
    return person;
  }

  private async webhook(companyId: string | null, id: string): Promise<Addressee> {
    const [webhook] = await this.database.sql<
      { name: string; shown: string; language: Language; active: boolean }[]
    >`
      select name, host as shown, language, active from webhooks where id = ${id} and company_id = ${companyId}`;
    return { ...NOBODY, ...webhook, address: id, problem: webhook?.active ? undefined : 'address_gone' };
  }
}
