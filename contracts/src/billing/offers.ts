import { z } from 'zod';
import { EmailAddress, Id, IdParams, Instant, Language, line, Name, paragraphs } from '../common/values.ts';
import { DEMO_FORM } from '../content/demo-form.ts';
import { RequestDemo } from '../content/demo-requests.ts';
import { OfficeCountry } from '../content/site.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Subscription } from './subscriptions.ts';
import { AgreedTerms, Bill, Country, CurrencyCode, Day, ExtraLine, PlanName, Quantities } from './values.ts';

export const RequestQuote = RequestDemo.extend({
  companyName: line(200).default(''),
  message: paragraphs(DEMO_FORM.maxMessageLength).default(''),
  plan: PlanName,
  currency: CurrencyCode,
  quantities: Quantities,
});
export type RequestQuote = z.infer<typeof RequestQuote>;

export const QuoteRequestState = z.enum(['new', 'offered', 'closed']);
export type QuoteRequestState = z.infer<typeof QuoteRequestState>;

export const QuoteRequest = z
  .object({
    ...RequestQuote.shape,
    id: Id,
    email: z.string(),
    state: QuoteRequestState,
    promotionPercent: z.number().describe('What the site showed when it was sent'),
    receivedAt: Instant,
  })
  .meta({ id: 'QuoteRequest' });
export type QuoteRequest = z.infer<typeof QuoteRequest>;

export const QuoteRequestQuery = PageQuery.extend({
  state: QuoteRequestState.optional(),
  search: Search,
  sort: sortBy(['name', 'receivedAt'], '-receivedAt'),
});
export type QuoteRequestQuery = z.infer<typeof QuoteRequestQuery>;

export const OfferFacts = z.object({
  request: z
    .strictObject({ type: z.enum(['quote', 'demo']), id: Id })
    .nullable()
    .default(null)
    .describe('What it answers'),
  office: OfficeCountry.describe('Who sells'),
  country: Country.describe("The customer's, for the VAT that the offer shows"),
  language: Language,
  terms: AgreedTerms,
  extraLines: z.array(ExtraLine).max(20).default([]),
  validUntil: Day.describe('Inclusive'),
});
export type OfferFacts = z.infer<typeof OfferFacts>;

export const OfferDetails = z.strictObject({
  ...OfferFacts.shape,
  name: Name,
  email: EmailAddress,
  companyName: line(200).default(''),
  note: paragraphs(2000).default(''),
});
export type OfferDetails = z.infer<typeof OfferDetails>;

export const OfferState = z.enum(['draft', 'sent', 'expired', 'accepted', 'withdrawn']);
export type OfferState = z.infer<typeof OfferState>;

export const Offer = z
  .object({
    ...OfferDetails.shape,
    id: Id,
    email: z.string(),
    number: z.int(),
    state: OfferState,
    firstInvoice: Bill,
    subscriptionId: Id.nullable(),
    createdAt: Instant,
  })
  .meta({ id: 'Offer' });
export type Offer = z.infer<typeof Offer>;

export const OfferQuery = PageQuery.extend({
  state: OfferState.optional(),
  search: Search,
  sort: sortBy(['number', 'name'], '-number'),
});
export type OfferQuery = z.infer<typeof OfferQuery>;

/** Where the link in an offer's e-mail leads, with `?token=`. */
export const ACCEPT_OFFER_PATH = '/backend/billing/accept';

const OfferToken = z.strictObject({ token: z.string().max(200) });

const staff = { service: 'billing', access: 'staff' } as const;
const one = { ...staff, params: IdParams } as const;
const buying = { service: 'billing', method: 'POST', access: 'billing:manage' } as const;

export const offerRoutes = {
  requestQuote: defineRoute({
    service: 'billing',
    method: 'POST',
    path: '/api/v1/quote-requests',
    summary: 'Ask for a quote. The same request again within a day is taken as a repeat',
    access: 'public',
    body: RequestQuote,
    status: 202,
  }),
  listQuoteRequests: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/quote-requests',
    summary: 'List quote requests',
    query: QuoteRequestQuery,
    response: pageOf(QuoteRequest),
  }),
  markQuoteRequest: defineRoute({
    ...one,
    method: 'PATCH',
    path: '/api/v1/admin/quote-requests/{id}',
    summary: 'Close or reopen a quote request. Sending an offer marks it by itself',
    body: z.strictObject({ state: QuoteRequestState }),
    response: QuoteRequest,
  }),
  eraseQuoteRequest: defineRoute({
    ...one,
    method: 'DELETE',
    path: '/api/v1/admin/quote-requests/{id}',
    summary: 'Erase a quote request',
    status: 204,
  }),

  listOffers: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/offers',
    summary: 'List offers',
    query: OfferQuery,
    response: pageOf(Offer),
  }),
  draftOffer: defineRoute({
    ...staff,
    method: 'POST',
    path: '/api/v1/admin/offers',
    summary: 'Draft an offer',
    body: OfferDetails,
    status: 201,
    response: Offer,
  }),
  getOffer: defineRoute({
    ...one,
    method: 'GET',
    path: '/api/v1/admin/offers/{id}',
    summary: 'Read an offer',
    response: Offer,
  }),
  reviseOffer: defineRoute({
    ...one,
    method: 'PUT',
    path: '/api/v1/admin/offers/{id}',
    summary: 'Change a draft. One that was sent can only be withdrawn',
    body: OfferDetails,
    response: Offer,
  }),
  sendOffer: defineRoute({
    ...one,
    method: 'POST',
    path: '/api/v1/admin/offers/{id}/sending',
    summary: 'E-mail an offer, or e-mail it again, with its PDF and the link that accepts it',
    response: Offer,
  }),
  withdrawOffer: defineRoute({
    ...one,
    method: 'POST',
    path: '/api/v1/admin/offers/{id}/withdrawal',
    summary: 'Withdraw an offer that has not been accepted',
    response: Offer,
  }),
  eraseOffer: defineRoute({
    ...one,
    method: 'DELETE',
    path: '/api/v1/admin/offers/{id}',
    summary: 'Erase an offer that has not been accepted, with its name and address',
    status: 204,
  }),
  downloadOffer: defineRoute({
    ...one,
    method: 'GET',
    path: '/api/v1/admin/offers/{id}/pdf',
    summary: 'Download an offer',
    download: 'application/pdf',
  }),

  lookUpOffer: defineRoute({
    ...buying,
    path: '/api/v1/offers/lookup',
    summary: "Read the offer behind a link, with VAT by the company's billing details once it has them",
    body: OfferToken,
    response: z.object({ offer: Offer, contractRevision: z.int().describe('Of the legal text `contract`') }),
  }),
  acceptOffer: defineRoute({
    ...buying,
    path: '/api/v1/offers/acceptance',
    summary: 'Accept an offer and the contract for the company. It starts today, with its first invoice',
    body: OfferToken.extend({ contractRevision: z.int() }),
    response: Subscription,
  }),
};
