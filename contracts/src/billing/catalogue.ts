import { z } from 'zod';
import { Id, Instant, line, paragraphs } from '../common/values.ts';
import { OfficeCountry } from '../content/site.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Day, Percent, UnitAmounts } from './values.ts';

const PlanPrices = z.strictObject({
  rental_monthly: UnitAmounts,
  rental_yearly: UnitAmounts,
  purchase: UnitAmounts,
  maintenance: UnitAmounts.describe('For a year'),
});

export const PriceListDetails = z.strictObject({
  validFrom: Day.describe('Today or later. Of two with the same day, the newer counts'),
  prices: z.strictObject({ TRY: PlanPrices, EUR: PlanPrices }).describe('Without VAT'),
  minimumTermMonths: z.int().min(0).max(120).default(12),
  sample: z.boolean().default(false).describe('The site marks its prices as samples'),
});
export type PriceListDetails = z.infer<typeof PriceListDetails>;

export const PriceList = z
  .object({
    ...PriceListDetails.shape,
    id: Id,
    createdAt: Instant,
    state: z.enum(['coming', 'in_force', 'replaced']),
  })
  .meta({ id: 'PriceList' });
export type PriceList = z.infer<typeof PriceList>;

export const Promotion = z
  .strictObject({ percent: Percent.min(0.01), startsOn: Day, endsOn: Day.describe('Inclusive') })
  .refine(({ startsOn, endsOn }) => startsOn <= endsOn, {
    path: ['endsOn'],
    message: 'Must not be before the start',
  });
export type Promotion = z.infer<typeof Promotion>;

export const Seller = z.strictObject({
  legalName: line(200).min(1),
  address: paragraphs(300).min(1),
  taxNumber: line(40).min(1),
  bankName: line(100),
  iban: line(50).describe('Empty, no transfer is offered'),
  sample: z.boolean().describe('Its offers and invoices are marked as samples'),
});
export type Seller = z.infer<typeof Seller>;

export const VatRate = z.strictObject({ country: OfficeCountry, from: Day, percent: Percent });
export type VatRate = z.infer<typeof VatRate>;

export const BillingSettings = z.strictObject({
  sellers: z.strictObject({ EE: Seller, TR: Seller }),
  paymentDays: z.int().min(0).max(120),
  vatRates: z.array(VatRate).max(50).describe('Each office needs one that is in force'),
  promotion: Promotion.nullable(),
});
export type BillingSettings = z.infer<typeof BillingSettings>;

export const PublicPrices = z.object({
  prices: PriceListDetails.shape.prices,
  minimumTermMonths: z.int(),
  sample: z.boolean(),
  promotion: Promotion.nullable().describe('Only while it runs'),
  timeZone: z.string().describe("In which billing's days begin"),
});
export type PublicPrices = z.infer<typeof PublicPrices>;

const staff = { service: 'billing', access: 'staff' } as const;

export const catalogueRoutes = {
  getPublicPrices: defineRoute({
    service: 'billing',
    method: 'GET',
    path: '/api/v1/prices',
    summary: "Read today's prices and promotion",
    access: 'public',
    response: PublicPrices,
  }),
  listPriceLists: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/price-lists',
    summary: 'List price lists, newest first',
    query: PageQuery,
    response: pageOf(PriceList),
  }),
  addPriceList: defineRoute({
    ...staff,
    method: 'POST',
    path: '/api/v1/admin/price-lists',
    summary: 'Set prices from a day on. Offers and subscriptions keep the prices that they have',
    body: PriceListDetails,
    status: 201,
    response: PriceList,
  }),
  getBillingSettings: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/billing-settings',
    summary: 'Read the sellers, VAT rates, payment term and promotion',
    response: BillingSettings,
  }),
  changeBillingSettings: defineRoute({
    ...staff,
    method: 'PATCH',
    path: '/api/v1/admin/billing-settings',
    summary: 'Change the given parts of them',
    body: BillingSettings.partial(),
    response: BillingSettings,
  }),
};
