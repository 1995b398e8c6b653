import { Injectable } from '@nestjs/common';
import { type Offer, type OfferDetails, OfferFacts } from '@valvur/contracts';
import { Database, EventStore, invalidField, newId } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { Catalogue } from '../catalogue/catalogue.ts';
import { offerPdf } from '../documents/offer-pdf.ts';
import { BillingMail, pdfFile } from '../letters/billing-mail.ts';
import { offerLetter } from '../letters/sales-letters.ts';
import { QuoteRequestService } from '../quotes/quote-request.service.ts';
import { OfferQueries } from './offer-queries.ts';
import { OfferTokens } from './offer-tokens.ts';
import { offerDecider } from './offer.decider.ts';

@Injectable()
export class OfferService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly queries: OfferQueries,
    private readonly tokens: OfferTokens,
    private readonly requests: QuoteRequestService,
    private readonly catalogue: Catalogue,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
  ) {}

  draft(details: OfferDetails): Promise<Offer> {
    const id = newId();
    return this.database.transaction(async () => {
      const [{ number }] = await this.database.sql<
        [{ number: number }]
      >`select nextval('offer_numbers') as number`;
      await this.store.execute(
        offerDecider,
        { id, companyId: null },
        { type: 'Draft', facts: this.factsOf(details), number },
      );
      await this.database.insert('offer_addressees', { id, ...addresseeOf(details) });
      return this.queries.get(id);
    });
  }

  revise(id: string, details: OfferDetails): Promise<Offer> {
    return this.database.transaction(async () => {
      await this.store.execute(
        offerDecider,
        { id, companyId: null },
        { type: 'Revise', facts: this.factsOf(details) },
      );
      await this.database.update('offer_addressees', id, addresseeOf(details));
      return this.queries.get(id);
    });
  }

  send(id: string): Promise<Offer> {
    return this.database.transaction(async () => {
      await this.store.execute(
        offerDecider,
        { id, companyId: null },
        { type: 'Send', today: this.calendar.today() },
      );
      const offer = await this.queries.get(id);
      if (offer.request?.type === 'quote') await this.requests.noteOffer(offer.request.id);
      const { name, pdf } = await this.pdfOf(id);
      await this.mail.outside(
        { type: 'address', to: offer.email, language: offer.language },
        (language) => offerLetter(offer, this.tokens.of(id), language),
        { files: [pdfFile(name, pdf)] },
      );
      return offer;
    });
  }

  async withdraw(id: string): Promise<Offer> {
    await this.store.execute(offerDecider, { id, companyId: null }, { type: 'Withdraw' });
    return this.queries.get(id);
  }

  erase(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(offerDecider, { id, companyId: null }, { type: 'Erase' });
      await this.database.sql`delete from offer_addressees where id = ${id}`;
    });
  }

  async pdfOf(id: string): Promise<{ name: string; pdf: Buffer }> {
    const offer = await this.queries.get(id);
    const { sellers, paymentDays } = await this.catalogue.settings();
    return { name: `valvur-${offer.number}`, pdf: await offerPdf(offer, sellers[offer.office], paymentDays) };
  }

  private factsOf(details: OfferDetails): OfferFacts {
    if (details.validUntil < this.calendar.today())
      throw invalidField('validUntil', 'Must be today or later');
    return OfferFacts.parse(details);
  }
}

function addresseeOf({ name, email, companyName, note }: OfferDetails): object {
  return { name, email, companyName, note };
}
