import { Injectable } from '@nestjs/common';
import {
  type BillingSettings,
  billOf,
  type Offer,
  type OfferFacts,
  type OfferQuery,
  type Page,
  type TaxedBuyer,
  vatFor,
} from '@valvur/contracts';
import { Database, DomainError, listPage, type SqlFragment } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { linesOfPeriod } from '../subscriptions/charges.ts';

type OfferRow = Omit<Offer, keyof OfferFacts | 'firstInvoice'> & { facts: OfferFacts; label: string };

@Injectable()
export class OfferQueries {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly calendar: Calendar,
  ) {}

  async list(query: OfferQuery): Promise<Page<Offer>> {
    const { database } = this;
    const { items, nextCursor } = await listPage<OfferRow>(
      database.sql,
      query,
      database.sql`${this.offers()} ${database.andEquals('state', query.state)}`,
      {
        sortable: { number: 'number', name: 'text' },
        searched: ['label', 'name', 'companyName', 'email'],
      },
    );
    const settings = await this.catalogue.settings();
    return { items: items.map((row) => this.priced(row, settings)), nextCursor };
  }

  /** Its VAT is that of a buyer in its country with no VAT number, unless the real buyer is known. */
  async get(id: string, buyer?: TaxedBuyer | null): Promise<Offer> {
    const [row] = await this.database.sql<OfferRow[]>`${this.offers()} and id = ${id}`;
    if (!row) throw new DomainError('offer_not_found');
    return this.priced(row, await this.catalogue.settings(), buyer);
  }

  private priced(
    { facts, label: _label, ...row }: OfferRow,
    { vatRates }: BillingSettings,
    buyer?: TaxedBuyer | null,
  ): Offer {
    const vat = vatFor(
      facts.office,
      buyer ?? { country: facts.country, taxNumber: '' },
      vatRates,
      this.calendar.today(),
    );
    return {
      ...facts,
      ...row,
      firstInvoice: billOf(linesOfPeriod(facts, 0), facts.terms.discountPercent, vat),
    };
  }

  private offers(): SqlFragment {
    return this.database.sql`
      select * from (
        select id, number, '#' || number as label, facts, subscription_id, created_at, name, email, company_name, note,
          case when state = 'sent' and facts ->> 'validUntil' < ${this.calendar.today()} then 'expired' else state end as state
        from offers join offer_addressees using (id)
      ) as offers where true`;
  }
}
