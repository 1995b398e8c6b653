import { Inject, Injectable } from '@nestjs/common';
import {
  type CardResult,
  DEFAULT_LANGUAGE,
  isPrintable,
  type PaymentPage,
  paymentPathOf,
  type PaymentReference,
} from '@valvur/contracts';
import { CONFIG, DomainError, Log, RateCounter } from '@valvur/kit';
import { Catalogue } from '../catalogue/catalogue.ts';
import type { BillingConfig } from '../config.ts';
import { Profiles } from '../customers/profiles.ts';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import { SubscriptionQueries } from '../subscriptions/subscription-queries.ts';
import { type Attempt, AttemptQueries } from './attempt-queries.ts';
import { CardPayments } from './card-payments.ts';
import { Iyzico } from './iyzico.ts';
import type { AttemptState } from './verdict.ts';

const RESULTS: Record<AttemptState, CardResult> = {
  paid: 'paid',
  open: 'pending',
  review: 'pending',
  mismatch: 'pending',
  declined: 'failed',
  refused: 'failed',
};

/** Each is a call to iyzico. */
const RETURNS = { times: 20, minutes: 10 };

/** What a payer sees, before and after the provider's form. */
@Injectable()
export class PaymentPages {
  constructor(
    @Inject(CONFIG) private readonly config: BillingConfig,
    private readonly subscriptions: SubscriptionQueries,
    private readonly invoices: InvoiceQueries,
    private readonly profiles: Profiles,
    private readonly catalogue: Catalogue,
    private readonly cards: CardPayments,
    private readonly attempts: AttemptQueries,
    private readonly iyzico: Iyzico,
    private readonly rates: RateCounter,
    private readonly log: Log,
  ) {}

  async of({ companyId, subscriptionId }: PaymentReference): Promise<PaymentPage> {
    const { office, terms } = await this.subscriptions.get(subscriptionId, companyId);
    const { legalName, bankName, iban, sample } = (await this.catalogue.settings()).sellers[office];
    const underReview = await this.attempts.invoicesUnderReview(subscriptionId);
    const unpaid = await this.invoices.unpaidOf(subscriptionId);
    return {
      sellerName: legalName,
      buyerName: (await this.profiles.get(companyId)).legalName,
      currency: terms.currency,
      invoices: unpaid.map(({ id, number, dueOn, balance, state }) => ({
        id,
        number,
        dueOn,
        balance,
        overdue: state === 'overdue',
        cardPending: underReview.has(id),
      })),
      bank: iban ? { name: bankName, iban } : null,
      takesCards: this.iyzico.takes(terms.currency),
      sample,
    };
  }

  /** Where to send a browser that has come back from the form. */
  async returnUrlFor(token: string): Promise<string> {
    const attempt = isPrintable(token) ? await this.attempts.withToken(token) : undefined;
    if (!attempt) throw new DomainError('payment_not_found');
    const prefix = attempt.language === DEFAULT_LANGUAGE ? '' : `/${attempt.language}`;
    const result = RESULTS[await this.stateOf(attempt)];
    return new URL(`${prefix}${paymentPathOf(attempt)}?result=${result}`, this.config.PUBLIC_URL).href;
  }

  /** A payer whose card may have been charged gets a page, never an error. The timer asks again. */
  private async stateOf(attempt: Attempt): Promise<AttemptState> {
    try {
      return (await this.rates.admits(`card-return:${attempt.id}`, RETURNS))
        ? await this.cards.check(attempt)
        : attempt.state;
    } catch (error) {
      this.log.warn({ err: error, attemptId: attempt.id }, 'A card payment could not be checked');
      return 'open';
    }
  }
}
