import { z } from 'zod';
import { Id } from '../common/values.ts';
import { OfficeCountry } from '../content/site.ts';
import { defineEvent } from '../messaging/event.ts';
import { BillingSettings, PriceListDetails } from './catalogue.ts';
import { InvoiceFacts } from './invoices.ts';
import { OfferFacts, QuoteRequestState } from './offers.ts';
import { PaymentMethod, RefundState } from './payments.ts';
import { AgreedTerms, Amount, Counts, CurrencyCode, Day, ExtraLine } from './values.ts';

const Nothing = z.object({});

export const PriceListAdded = defineEvent({
  type: 'billing.price-list.added',
  summary: 'Prices were set from a day on.',
  data: z.object(PriceListDetails.shape),
});

export const BillingSettingsChanged = defineEvent({
  type: 'billing.settings.changed',
  summary: 'The sellers, VAT rates, payment term or promotion changed. Only what changed is given.',
  data: z.object(BillingSettings.shape).partial(),
});

export const QuoteRequested = defineEvent({
  type: 'billing.quote-request.received',
  summary: 'A visitor asked for a quote. What they wrote is in no event.',
  data: Nothing,
});

export const QuoteRequestMarked = defineEvent({
  type: 'billing.quote-request.marked',
  summary: 'A quote request was answered, closed or reopened.',
  data: z.object({ state: QuoteRequestState }),
});

export const QuoteRequestErased = defineEvent({
  type: 'billing.quote-request.erased',
  summary: 'A quote request was erased.',
  data: Nothing,
});

export const OfferDrafted = defineEvent({
  type: 'billing.offer.drafted',
  summary: 'An offer was drafted, or its draft changed. Who it is for is in no event.',
  data: OfferFacts.extend({ number: z.int() }),
});

export const OfferSent = defineEvent({
  type: 'billing.offer.sent',
  summary: 'An offer was e-mailed.',
  data: Nothing,
});

export const OfferWithdrawn = defineEvent({
  type: 'billing.offer.withdrawn',
  summary: 'An offer was withdrawn.',
  data: Nothing,
});

export const OfferErased = defineEvent({
  type: 'billing.offer.erased',
  summary: 'An offer was erased.',
  data: Nothing,
});

export const OfferAccepted = defineEvent({
  type: 'billing.offer.accepted',
  summary: 'An offer was accepted.',
  data: z.object({ subscriptionId: Id }),
});

export const BillingProfileChanged = defineEvent({
  type: 'billing.profile.changed',
  summary: "A company's billing details were set. They may be a person's, so they are in no event.",
  data: Nothing,
});

export const SubscriptionStarted = defineEvent({
  type: 'billing.subscription.started',
  summary: 'An offer and a revision of the contract were accepted, by the actor.',
  data: z.object({
    offerId: Id,
    office: OfficeCountry,
    terms: AgreedTerms,
    extraLines: z.array(z.object(ExtraLine.shape)),
    startsOn: Day,
    contractRevision: z.int(),
  }),
});

export const PeriodInvoiced = defineEvent({
  type: 'billing.subscription.period-invoiced',
  summary: "A subscription's next period was invoiced.",
  data: z.object({ period: z.int().describe('From 0'), invoiceId: Id, creditUsed: Amount }),
});

export const QuantitiesChanged = defineEvent({
  type: 'billing.subscription.quantities-changed',
  summary:
    "A subscription's quantities changed. What was added is invoiced, and what was taken away is credit.",
  data: z.object({
    quantities: Counts,
    on: Day,
    invoiceId: Id.nullable(),
    creditEarned: Amount,
    creditUsed: Amount,
  }),
});

export const CreditSettled = defineEvent({
  type: 'billing.subscription.credit-settled',
  summary: "A credit note took the place of some of a subscription's credit.",
  data: z.object({ amount: Amount }),
});

export const SubscriptionCancelled = defineEvent({
  type: 'billing.subscription.cancelled',
  summary: 'A subscription was cancelled, and runs until the day before `endsOn`.',
  data: z.object({ endsOn: Day }),
});

export const SubscriptionResumed = defineEvent({
  type: 'billing.subscription.resumed',
  summary: 'A cancellation was taken back.',
  data: Nothing,
});

export const SubscriptionEnded = defineEvent({
  type: 'billing.subscription.ended',
  summary: 'A cancelled subscription reached its end. Nothing stops working.',
  data: Nothing,
});

export const InvoiceIssued = defineEvent({
  type: 'billing.invoice.issued',
  summary: 'An invoice or a credit note was issued. Who it is between is not in the event.',
  data: InvoiceFacts,
});

export const InvoiceReminded = defineEvent({
  type: 'billing.invoice.reminded',
  summary: 'A reminder of an overdue invoice was sent.',
  data: z.object({ afterDays: z.int() }),
});

export const PaymentReceived = defineEvent({
  type: 'billing.payment.received',
  summary: 'A card payment was verified with its provider, or staff confirmed a transfer.',
  data: z.object({
    invoiceId: Id,
    method: PaymentMethod,
    amount: Amount,
    currency: CurrencyCode,
    reference: z.string(),
    paidOn: Day,
  }),
});

export const RefundStarted = defineEvent({
  type: 'billing.payment.refund-started',
  summary: 'A refund was decided on. This is recorded before any provider is asked.',
  data: z.object({ refundId: Id, amount: Amount }),
});

export const RefundSettled = defineEvent({
  type: 'billing.payment.refund-settled',
  summary: 'A refund was made, or was refused.',
  data: z.object({ refundId: Id, state: RefundState.exclude(['pending']), on: Day }),
});

export const quoteRequestEvents = [QuoteRequested, QuoteRequestMarked, QuoteRequestErased];
export const offerEvents = [OfferDrafted, OfferSent, OfferWithdrawn, OfferErased, OfferAccepted];
export const subscriptionEvents = [
  SubscriptionStarted,
  PeriodInvoiced,
  QuantitiesChanged,
  CreditSettled,
  SubscriptionCancelled,
  SubscriptionResumed,
  SubscriptionEnded,
];
export const invoiceEvents = [InvoiceIssued, InvoiceReminded];
export const paymentEvents = [PaymentReceived, RefundStarted, RefundSettled];

export const billingEvents = [
  PriceListAdded,
  BillingSettingsChanged,
  BillingProfileChanged,
  ...quoteRequestEvents,
  ...offerEvents,
  ...subscriptionEvents,
  ...invoiceEvents,
  ...paymentEvents,
];
