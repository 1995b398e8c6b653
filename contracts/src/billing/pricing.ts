// The one place where money is worked out, for the calculator, offers and invoices alike. It imports no
// schema, so that the public site can load it. Every amount is in whole minor units: kuruş or cents.

export const CURRENCIES = ['TRY', 'EUR'] as const;
export type Currency = (typeof CURRENCIES)[number];

export const PLANS = ['rental_monthly', 'rental_yearly', 'purchase'] as const;
export type Plan = (typeof PLANS)[number];

export const MAX_QUANTITY = 100_000;

export const ITEMS = ['gateway', 'sensor'] as const;
export type Item = (typeof ITEMS)[number];
export type PerItem = Record<Item, number>;

export type Prices = Record<Plan | 'maintenance', PerItem>;

/** What was agreed. */
export interface Terms {
  plan: Plan;
  currency: Currency;
  quantities: PerItem;
  /** For a month or a year of rental, or to buy. */
  unitAmounts: PerItem;
  /** For each year of a purchase after its first. */
  maintenanceAmounts: PerItem;
  /** Off a rental's minimum term, or off a purchase itself. */
  discountPercent: number;
  minimumTermMonths: number;
}

export interface Line {
  charge: 'rental' | 'purchase' | 'maintenance' | 'other' | 'credit';
  item: Item | null;
  /** For `other`, and for a credit note. */
  description: string;
  quantity: number;
  unitAmount: number;
  /** For a part of a period. */
  share: { days: number; of: number } | null;
  amount: number;
  discounted: boolean;
}

export interface Totals {
  subtotal: number;
  discount: number;
  net: number;
  vat: number;
  total: number;
}

/** The rounding rule: the exact `amount × part / whole`, to the nearest minor unit, with a half away from zero. */
export function shareOf(amount: number, part: number, whole: number): number {
  const twice = 2n * BigInt(Math.abs(amount)) * BigInt(part);
  const rounded = Number((twice + BigInt(whole)) / (2n * BigInt(whole)));
  return amount < 0 ? 0 - rounded : rounded;
}

/** A percentage has at most two decimals. */
export function percentOf(amount: number, percent: number): number {
  return shareOf(amount, Math.round(percent * 100), 10_000);
}

export function lineOf(
  given: Pick<Line, 'charge' | 'quantity' | 'unitAmount'> & Partial<Omit<Line, 'amount'>>,
): Line {
  const line = { item: null, description: '', share: null, discounted: false, ...given };
  const whole = line.quantity * line.unitAmount;
  return { ...line, amount: line.share ? shareOf(whole, line.share.days, line.share.of) : whole };
}

/** The discount is rounded once, on the lines that it applies to, and VAT once, on what is left. */
export function totalsOf(lines: readonly Line[], discountPercent: number, vatPercent: number): Totals {
  const sumOf = (some: readonly Line[]): number => some.reduce((sum, { amount }) => sum + amount, 0);
  const subtotal = sumOf(lines);
  const discount = percentOf(sumOf(lines.filter(({ discounted }) => discounted)), discountPercent);
  const net = subtotal - discount;
  const vat = percentOf(net, vatPercent);
  return { subtotal, discount, net, vat, total: net + vat };
}

export function monthsPerPeriod(plan: Plan): number {
  return plan === 'rental_monthly' ? 1 : 12;
}

/** How many periods the customer is bound for; at least the first. */
export function periodsInTerm({ plan, minimumTermMonths }: Terms): number {
  return plan === 'purchase' ? 1 : Math.max(1, Math.ceil(minimumTermMonths / monthsPerPeriod(plan)));
}

/** What a period costs, counted from 0. A purchase's first is the purchase, with its year of free maintenance. */
export function periodLines(terms: Terms, period: number): Line[] {
  const isMaintenance = terms.plan === 'purchase' && period > 0;
  const firstCharge = terms.plan === 'purchase' ? 'purchase' : 'rental';
  return ITEMS.filter((item) => terms.quantities[item] > 0).map((item) =>
    lineOf({
      charge: isMaintenance ? 'maintenance' : firstCharge,
      item,
      quantity: terms.quantities[item],
      unitAmount: (isMaintenance ? terms.maintenanceAmounts : terms.unitAmounts)[item],
      discounted: period < periodsInTerm(terms),
    }),
  );
}

export function termsFrom(
  list: { prices: Record<Currency, Prices>; minimumTermMonths: number },
  wanted: Pick<Terms, 'plan' | 'currency' | 'quantities' | 'discountPercent'>,
): Terms {
  const prices = list.prices[wanted.currency];
  return {
    ...wanted,
    unitAmounts: prices[wanted.plan],
    maintenanceAmounts: prices.maintenance,
    minimumTermMonths: wanted.plan === 'purchase' ? 0 : list.minimumTermMonths,
  };
}

export interface Estimate {
  /** The first invoice. */
  first: number;
  /** Each period once the discount is over: a month, a year, or a year of maintenance. */
  later: number;
  /** Every invoice of so many months, or of the minimum term if that is longer. */
  total: number;
}

/** Without VAT. */
export function estimateOf(terms: Terms, months: number): Estimate {
  const netOf = (period: number): number =>
    totalsOf(periodLines(terms, period), terms.discountPercent, 0).net;
  const periods = Math.max(periodsInTerm(terms), Math.ceil(months / monthsPerPeriod(terms.plan)));
  const total = Array.from({ length: periods }, (_, period) => netOf(period)).reduce((sum, net) => sum + net);
  return { first: netOf(0), later: netOf(periodsInTerm(terms)), total };
}

export function formatMoney(amount: number, currency: Currency, locale: string): string {
  const format = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  return format.format(amount / 100);
}
