import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { PerItem, QuantityChange, Subscription } from '@valvur/contracts';
import { EventStore, RateCounter } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { Invoicing } from '../invoices/invoicing.ts';
import { BillingMail } from '../letters/billing-mail.ts';
import { type SubscriptionNews, subscriptionLetter } from '../letters/subscription-letters.ts';
import { changeCharge, renewalCharge } from './charges.ts';
import { renewsOn, type Standing, type Start } from './standing.ts';
import { SubscriptionQueries, type SubscriptionRef } from './subscription-queries.ts';
import { type SubscriptionCommand, subscriptionDecider } from './subscription.decider.ts';

/** Each can take an invoice number. */
const CHANGES = { times: 20, minutes: 24 * 60 };

@Injectable()
export class SubscriptionService {
  constructor(
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly queries: SubscriptionQueries,
    private readonly invoicing: Invoicing,
    private readonly rates: RateCounter,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
  ) {}

  /** Call in the company's turn. */
  async start(subscription: SubscriptionRef, start: Start): Promise<void> {
    await this.store.execute(subscriptionDecider, subscription, { type: 'Start', start });
    await this.bringUpToDate(subscription, start.startsOn);
  }

  /** An invoice and the note that its period is invoiced commit together, so no repeat, crash or replica issues it twice. */
  async renew(subscription: SubscriptionRef): Promise<void> {
    await this.upToDate(subscription, async () => undefined);
  }

  preview(subscription: SubscriptionRef, wanted: PerItem): Promise<QuantityChange> {
    return this.upToDate(subscription, async (standing, today) => {
      const { lines, creditEarned } = changeCharge(standing, wanted, today);
      const invoice =
        lines.length > 0 ? await this.invoicing.billFor(subscription.companyId, standing, lines) : null;
      return { invoice, credit: creditEarned };
    });
  }

  changeQuantities(subscription: SubscriptionRef, quantities: PerItem): Promise<Subscription> {
    return this.upToDate(subscription, async (standing, today) => {
      const charge = changeCharge(standing, quantities, today);
      if (isDeepStrictEqual(quantities, standing.terms.quantities))
        return this.queries.get(subscription.id, undefined);
      await this.rates.enforce(`quantities:${subscription.id}`, CHANGES);
      const invoiceId =
        charge.lines.length > 0 ? await this.invoicing.issue(subscription, standing, charge) : null;
      const change = {
        quantities,
        on: today,
        invoiceId,
        creditEarned: charge.creditEarned,
        creditUsed: charge.creditUsed,
      };
      return this.announced(subscription, { type: 'NoteChange', change }, 'changed');
    });
  }

  cancel(subscription: SubscriptionRef, { waiveTerm }: { waiveTerm: boolean }): Promise<Subscription> {
    return this.upToDate(subscription, () =>
      this.announced(subscription, { type: 'Cancel', waiveTerm }, 'cancelled'),
    );
  }

  resume(subscription: SubscriptionRef): Promise<Subscription> {
    return this.upToDate(subscription, () => this.announced(subscription, { type: 'Resume' }, 'resumed'));
  }

  /** Closing a company does not release it from a minimum term. */
  async cancelAllOf(companyId: string): Promise<void> {
    for (const subscription of await this.queries.runningOf(companyId)) {
      await this.upToDate(subscription, async ({ ended }) => {
        if (!ended)
          await this.store.execute(subscriptionDecider, subscription, { type: 'Cancel', waiveTerm: false });
      });
    }
  }

  /** Whatever is done to a subscription is done after all that was due, so it does not matter when the billing run comes. */
  private upToDate<Result>(
    subscription: SubscriptionRef,
    work: (standing: Standing, today: string) => Promise<Result>,
  ): Promise<Result> {
    return this.turns.take(subscription.companyId, async () => {
      const today = this.calendar.today();
      return work(await this.bringUpToDate(subscription, today), today);
    });
  }

  private async bringUpToDate(subscription: SubscriptionRef, today: string): Promise<Standing> {
    for (;;) {
      const standing = await this.queries.standingOf(subscription);
      if (standing.ended || renewsOn(standing) > today) return standing;
      if (standing.endsOn && standing.endsOn <= renewsOn(standing)) {
        await this.announced(subscription, { type: 'End' }, 'ended');
        continue;
      }
      const charge = renewalCharge(standing);
      const invoiceId = await this.invoicing.issue(subscription, standing, charge);
      const invoiced = { period: standing.periodsInvoiced, invoiceId, creditUsed: charge.creditUsed };
      await this.store.execute(subscriptionDecider, subscription, { type: 'NotePeriod', invoiced });
    }
  }

  private async announced(
    ref: SubscriptionRef,
    command: SubscriptionCommand,
    news: SubscriptionNews,
  ): Promise<Subscription> {
    const events = await this.store.execute(subscriptionDecider, ref, command);
    const subscription = await this.queries.get(ref.id, ref.companyId);
    if (events.length > 0)
      await this.mail.toAdmins(ref.companyId, (language) => subscriptionLetter(news, subscription, language));
    return subscription;
  }
}
