import { Injectable } from '@nestjs/common';
import { AskSalesDesk, type Offer, type Subscription } from '@valvur/contracts';
import {
  Database,
  DomainError,
  EventFeeds,
  EventStore,
  type Member,
  newId,
  People,
  Questions,
} from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { Profiles } from '../customers/profiles.ts';
import { BillingMail } from '../letters/billing-mail.ts';
import { acceptedLetter } from '../letters/sales-letters.ts';
import { SubscriptionQueries } from '../subscriptions/subscription-queries.ts';
import { SubscriptionService } from '../subscriptions/subscription.service.ts';
import { OfferQueries } from './offer-queries.ts';
import { OfferTokens } from './offer-tokens.ts';
import { offerDecider } from './offer.decider.ts';

@Injectable()
export class Acceptance {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly feeds: EventFeeds,
    private readonly turns: CompanyTurns,
    private readonly tokens: OfferTokens,
    private readonly offers: OfferQueries,
    private readonly profiles: Profiles,
    private readonly subscriptions: SubscriptionService,
    private readonly subscribed: SubscriptionQueries,
    private readonly people: People,
    private readonly questions: Questions,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
  ) {}

  async lookUp({ companyId }: Member, token: string): Promise<{ offer: Offer; contractRevision: number }> {
    const offer = await this.offers.get(this.tokens.offerIn(token), await this.profiles.find(companyId));
    const { contractRevision } = await this.questions.ask(AskSalesDesk, {});
    // Another company's subscription id would open its payment page.
    const isOurs =
      offer.subscriptionId !== null && (await this.subscribed.find(offer.subscriptionId, companyId));
    return { offer: isOurs ? offer : { ...offer, subscriptionId: null }, contractRevision };
  }

  /** The offer, the record of who accepted, the subscription and its first invoice commit together. */
  async accept({ companyId, actor }: Member, token: string, contractRevision: number): Promise<Subscription> {
    const offerId = this.tokens.offerIn(token);
    const desk = await this.questions.ask(AskSalesDesk, {});
    const person = (await this.people.named([actor.id])).get(actor.id);
    if (!person) throw new DomainError('unavailable', 'Identity could not say who you are');
    const isCopied = async (): Promise<boolean> =>
      (await this.database.sql`select from companies where id = ${companyId}`).length > 0;
    await this.feeds.upToDate('identity', isCopied, Boolean);

    return this.turns.take(companyId, async () => {
      const offer = await this.offers.get(offerId);
      const earlier = offer.subscriptionId && (await this.subscribed.find(offer.subscriptionId, companyId));
      if (earlier) return earlier;

      const [id, today] = [newId(), this.calendar.today()];
      await this.store.execute(
        offerDecider,
        { id: offerId, companyId: null },
        { type: 'Accept', today, subscriptionId: id },
      );
      if (contractRevision !== desk.contractRevision) throw new DomainError('contract_changed');
      if ((await this.profiles.get(companyId)).country !== offer.country)
        throw new DomainError('country_agreed');
      const { office, terms, extraLines } = offer;
      const acceptedBy = person.name ? `${person.name} (${person.address})` : person.address;
      await this.database.insert('acceptances', { subscriptionId: id, acceptedBy });
      await this.subscriptions.start(
        { id, companyId },
        { offerId, office, terms, extraLines, startsOn: today, contractRevision },
      );

      const subscription = await this.subscribed.get(id, companyId);
      await this.mail.outside(desk.recipient, (language) => acceptedLetter(offer, subscription, language));
      return subscription;
    });
  }
}
