import { z } from 'zod';
import { defineRoute } from '../http/route.ts';
import { Amount, CurrencyCode, Day } from './values.ts';

export const RECEIVABLE_AGES = ['not_due', 'days_1_30', 'days_31_60', 'days_61_90', 'over_90'] as const;

export const CurrencyRevenue = z.object({
  currency: CurrencyCode,
  subscriptions: z.int().describe('Running'),
  monthlyRecurring: Amount.describe(
    "Without VAT, after discounts: this period's rent or paid maintenance, for one month. Purchases are not in it",
  ),
  receivables: z
    .array(z.object({ age: z.enum(RECEIVABLE_AGES), invoices: z.int(), amount: Amount }))
    .describe('With VAT, by days overdue'),
  months: z
    .array(
      z.object({
        month: z.string().describe('Such as `2026-03`'),
        invoiced: Amount.describe('Without VAT, less credit notes'),
        collected: Amount.describe('With VAT, less refunds'),
      }),
    )
    .describe('The last twelve, oldest first'),
});
export type CurrencyRevenue = z.infer<typeof CurrencyRevenue>;

export const Revenue = z.object({
  today: Day,
  currencies: z.array(CurrencyRevenue).describe('Each by itself: they are never added together'),
  funnel: z
    .object({
      demoRequests: z.int().nullable().describe('Null while content is away'),
      quoteRequests: z.int(),
      offersSent: z.int(),
      offersAccepted: z.int(),
      payingCustomers: z.int().describe('Companies that have paid for one of those offers'),
    })
    .describe('Of the last twelve months'),
});
export type Revenue = z.infer<typeof Revenue>;

export const revenueRoutes = {
  getRevenue: defineRoute({
    service: 'billing',
    method: 'GET',
    path: '/api/v1/admin/revenue',
    summary: 'Read recurring revenue, receivables by age, and how requests became customers',
    access: 'staff',
    response: Revenue,
  }),
};
