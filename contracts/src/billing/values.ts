import { z } from 'zod';
import { line } from '../common/values.ts';
import * as pricing from './pricing.ts';

/** Ten million in major units; with the largest quantity it is still counted exactly. */
const MAX_UNIT_AMOUNT = 1e9;

export const Day = z.iso
  .date()
  .regex(/^2/, 'Must be in the year 2000 or later')
  .describe("In billing's time zone");
export const Amount = z.int().describe('In minor units');
export const UnitAmount = Amount.min(0).max(MAX_UNIT_AMOUNT);
export const Percent = z.number().min(0).max(100).multipleOf(0.01);
export const Country = z
  .string()
  .toUpperCase()
  .refine(
    (code) =>
      /^[A-Z]{2}$/.test(code) && new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(code),
    'Must be a two-letter country code',
  );

export const CurrencyCode = z.enum(pricing.CURRENCIES);
export const PlanName = z.enum(pricing.PLANS);

const Quantity = z.int().min(0).max(pricing.MAX_QUANTITY);
export const Quantities = z.strictObject({ gateway: Quantity.min(1), sensor: Quantity });
export const Counts = z.object({ gateway: z.int(), sensor: z.int() });
export const UnitAmounts = z.strictObject({ gateway: UnitAmount, sensor: UnitAmount });

export const AgreedTerms = z
  .object({
    plan: PlanName,
    currency: CurrencyCode,
    quantities: Quantities,
    unitAmounts: UnitAmounts.describe('For a month or a year of rental, or to buy'),
    maintenanceAmounts: UnitAmounts.describe('For each year of a purchase after its first'),
    discountPercent: Percent.describe("Off a rental's minimum term, or off a purchase itself"),
    minimumTermMonths: z.int().min(0).max(120),
  })
  .meta({ id: 'Terms' }) satisfies z.ZodType<pricing.Terms>;

export const ExtraLine = z
  .strictObject({ description: line(200).min(1), quantity: Quantity.min(1), unitAmount: UnitAmount })
  .describe('Charged once, on the first invoice, without the discount');
export type ExtraLine = z.infer<typeof ExtraLine>;

export const PricedLine = z
  .object({
    charge: z.enum(['rental', 'purchase', 'maintenance', 'other', 'credit']),
    item: z.enum(pricing.ITEMS).nullable(),
    description: z.string(),
    quantity: z.int(),
    unitAmount: Amount,
    share: z.object({ days: z.int(), of: z.int() }).nullable(),
    amount: Amount,
    discounted: z.boolean(),
  })
  .meta({ id: 'Line' }) satisfies z.ZodType<pricing.Line>;

export const Vat = z.object({ percent: z.number(), basis: z.enum(['standard', 'reverse_charge', 'export']) });
export type Vat = z.infer<typeof Vat>;

/** Lines with all that they add up to. */
export const Bill = z.object({
  lines: z.array(PricedLine),
  discountPercent: z.number(),
  vatRate: Vat,
  subtotal: Amount,
  discount: Amount,
  net: Amount,
  vat: Amount,
  total: Amount,
});
export type Bill = z.infer<typeof Bill>;
