import { Injectable } from '@nestjs/common';
import { type BillingProfile, BillingProfileChanged } from '@valvur/contracts';
import { Database, type Decider, DomainError, EventStore } from '@valvur/kit';
import { CompanyTurns } from './company-turns.ts';

/** The details are in an ordinary table. The log records who set them. */
const profileDecider: Decider<null, null, typeof BillingProfileChanged> = {
  events: [BillingProfileChanged],
  superseding: [BillingProfileChanged],
  initialState: null,
  evolve: () => null,
  decide: () => [{ type: BillingProfileChanged.type, data: {} }],
};

@Injectable()
export class Profiles {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
  ) {}

  async find(companyId: string): Promise<BillingProfile | null> {
    const [row] = await this.database.sql<
      { profile: BillingProfile }[]
    >`select profile from profiles where company_id = ${companyId}`;
    return row?.profile ?? null;
  }

  async get(companyId: string): Promise<BillingProfile> {
    const profile = await this.find(companyId);
    if (!profile) throw new DomainError('billing_details_needed');
    return profile;
  }

  /** The country decides the VAT, so it is not the customer's alone to change. */
  set(companyId: string, profile: BillingProfile): Promise<void> {
    return this.turns.take(companyId, async () => {
      const bound = await this.database.sql`
        select from profiles join subscriptions using (company_id)
        where company_id = ${companyId} and state <> 'ended' and profile ->> 'country' <> ${profile.country}`;
      if (bound.length > 0) throw new DomainError('country_agreed');
      await this.database.sql`
        insert into profiles values (${companyId}, ${this.database.json(profile)})
        on conflict (company_id) do update set profile = excluded.profile`;
      await this.store.execute(profileDecider, { id: companyId, companyId }, null);
    });
  }

  /** A company that was never a customer leaves nothing. A customer's are needed for its last invoices. */
  async eraseUnlessInvoiced(companyId: string): Promise<void> {
    await this.database.sql`
      delete from profiles where company_id = ${companyId} and not exists (select from subscriptions where company_id = ${companyId})`;
  }
}
