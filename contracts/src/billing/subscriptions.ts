import { z } from 'zod';
import { EmailAddress, Id, IdParams, Instant, Language, line, paragraphs } from '../common/values.ts';
import { OfficeCountry } from '../content/site.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { AgreedTerms, Amount, Bill, Country, Counts, Day, PlanName, Quantities } from './values.ts';

export const BillingProfile = z
  .strictObject({
    legalName: line(200).min(1),
    address: paragraphs(300).min(1),
    city: line(100).min(1),
    country: Country,
    taxNumber: line(40).describe(
      'Empty for a private person. In the EU, the VAT number with its country letters',
    ),
    taxOffice: line(100).default(''),
    email: EmailAddress.describe('Gets invoices and reminders'),
    language: Language.describe('Of invoices'),
  })
  .meta({ id: 'BillingProfile' });
export type BillingProfile = z.infer<typeof BillingProfile>;

export const SubscriptionState = z
  .enum(['active', 'ending', 'ended'])
  .describe('`ending`: cancelled, and still running');
export type SubscriptionState = z.infer<typeof SubscriptionState>;

export const Subscription = z
  .object({
    id: Id,
    companyId: Id,
    companyName: z.string(),
    offerId: Id,
    office: OfficeCountry,
    terms: AgreedTerms.describe("With today's quantities"),
    leastQuantities: Counts.describe('What it may be reduced to today'),
    state: SubscriptionState,
    startsOn: Day,
    renewsOn: Day.describe('The first day that has not been invoiced'),
    earliestEndOn: Day.describe('The first day without it, if it were cancelled today'),
    endsOn: Day.nullable().describe('The first day without it'),
    credit: Amount.describe('From reduced quantities, without VAT. It comes off later invoices'),
    acceptedBy: z.string().describe('Their name and address, as they were'),
    acceptedAt: Instant,
    contractRevision: z.int(),
  })
  .meta({ id: 'Subscription' });
export type Subscription = z.infer<typeof Subscription>;

export const SubscriptionQuery = PageQuery.extend({
  state: SubscriptionState.optional(),
  plan: PlanName.optional(),
  search: Search,
  sort: sortBy(['companyName', 'acceptedAt'], '-acceptedAt'),
});
export type SubscriptionQuery = z.infer<typeof SubscriptionQuery>;

export const QuantityChange = z.object({
  invoice: Bill.nullable().describe('Issued at once, for what is added'),
  credit: Amount.describe('For what is taken away, without VAT'),
});
export type QuantityChange = z.infer<typeof QuantityChange>;

export const Usage = z.object({
  contracted: Counts,
  inUse: Counts.describe(
    'Active gateways, and their sensors that are not hidden. Only what is contracted is charged',
  ),
  sites: z.array(z.object({ siteId: Id.nullable(), siteName: z.string().nullable(), inUse: Counts })),
});
export type Usage = z.infer<typeof Usage>;

export const BillingStanding = z.object({
  subscription: z.enum(['none', ...SubscriptionState.options]),
  overdue: z.boolean(),
});
export type BillingStanding = z.infer<typeof BillingStanding>;

const ProfileReply = z.object({ profile: BillingProfile.extend({ email: z.string() }).nullable() });

const preview = { method: 'POST', params: IdParams, body: Quantities, response: QuantityChange } as const;
const change = { method: 'PUT', params: IdParams, body: Quantities, response: Subscription } as const;
const cancel = { method: 'PUT', params: IdParams, response: Subscription } as const;
const resume = { method: 'DELETE', params: IdParams, response: Subscription } as const;

const owner = { service: 'billing', access: 'billing:manage' } as const;
const staff = { service: 'billing', access: 'staff' } as const;

export const subscriptionRoutes = {
  getBillingStanding: defineRoute({
    service: 'billing',
    method: 'GET',
    path: '/api/v1/billing/standing',
    summary: "Say what the panel's banner should, without any amount",
    access: 'sites:read',
    response: BillingStanding,
  }),
  getBillingProfile: defineRoute({
    ...owner,
    method: 'GET',
    path: '/api/v1/billing/profile',
    summary: "Read the company's billing details",
    response: ProfileReply,
  }),
  setBillingProfile: defineRoute({
    ...owner,
    method: 'PUT',
    path: '/api/v1/billing/profile',
    summary: 'Set them. Invoices that were issued stay as they are',
    body: BillingProfile,
    response: ProfileReply,
  }),
  getUsage: defineRoute({
    ...owner,
    method: 'GET',
    path: '/api/v1/billing/usage',
    summary: 'Compare what is contracted with what is in use, by site',
    response: Usage,
  }),
  listSubscriptions: defineRoute({
    ...owner,
    method: 'GET',
    path: '/api/v1/subscriptions',
    summary: "List the company's subscriptions",
    query: SubscriptionQuery,
    response: pageOf(Subscription),
  }),
  previewQuantities: defineRoute({
    ...owner,
    ...preview,
    path: '/api/v1/subscriptions/{id}/quantities/preview',
    summary: 'Say what other quantities would cost from today',
  }),
  changeQuantities: defineRoute({
    ...owner,
    ...change,
    path: '/api/v1/subscriptions/{id}/quantities',
    summary: 'Change the quantities from today',
  }),
  cancelSubscription: defineRoute({
    ...owner,
    ...cancel,
    path: '/api/v1/subscriptions/{id}/cancellation',
    summary: 'End a subscription with its period, or with its minimum term if that is later',
  }),
  resumeSubscription: defineRoute({
    ...owner,
    ...resume,
    path: '/api/v1/subscriptions/{id}/cancellation',
    summary: 'Take a cancellation back before it has taken effect',
  }),

  getCompanyBilling: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/company-billing/{id}',
    summary: "Read any company's billing details, standing and usage",
    params: IdParams,
    response: ProfileReply.extend({ standing: BillingStanding, usage: Usage }),
  }),
  listAllSubscriptions: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/subscriptions',
    summary: "List every company's subscriptions",
    query: SubscriptionQuery.extend({ companyId: Id.optional() }),
    response: pageOf(Subscription),
  }),
  previewAnyQuantities: defineRoute({
    ...staff,
    ...preview,
    path: '/api/v1/admin/subscriptions/{id}/quantities/preview',
    summary: 'Say what other quantities would cost from today',
  }),
  changeAnyQuantities: defineRoute({
    ...staff,
    ...change,
    path: '/api/v1/admin/subscriptions/{id}/quantities',
    summary: 'Change the quantities for a customer, who is told',
  }),
  cancelAnySubscription: defineRoute({
    ...staff,
    ...cancel,
    path: '/api/v1/admin/subscriptions/{id}/cancellation',
    summary: 'Cancel for a customer, who is told',
    body: z.strictObject({ waiveTerm: z.boolean().default(false).describe('It then ends with its period') }),
  }),
  resumeAnySubscription: defineRoute({
    ...staff,
    ...resume,
    path: '/api/v1/admin/subscriptions/{id}/cancellation',
    summary: 'Take a cancellation back',
  }),
};
