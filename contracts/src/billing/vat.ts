import type { OfficeCountry } from '../content/site.ts';
import type { VatRate } from './catalogue.ts';
import { type Line, totalsOf } from './pricing.ts';
import type { BillingProfile } from './subscriptions.ts';
import type { Bill, Vat } from './values.ts';

const EUROPEAN_UNION = new Set(
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' '),
);

export type TaxedBuyer = Pick<BillingProfile, 'country' | 'taxNumber'>;

export function rateOn(rates: readonly VatRate[], country: OfficeCountry, day: string): number | undefined {
  const inForce = rates.filter((rate) => rate.country === country && rate.from <= day);
  return inForce.toSorted((one, other) => one.from.localeCompare(other.from)).at(-1)?.percent;
}

/**
 * An office charges its own country's rate at home. Abroad it charges none, except that Estonia charges its
 * rate to buyers elsewhere in the Union who have no VAT number.
 */
export function vatFor(
  office: OfficeCountry,
  buyer: TaxedBuyer,
  rates: readonly VatRate[],
  day: string,
): Vat {
  const isInUnion = office === 'EE' && EUROPEAN_UNION.has(buyer.country);
  if (buyer.country !== office && !isInUnion) return { percent: 0, basis: 'export' };
  if (buyer.country !== office && hasVatNumber(buyer)) return { percent: 0, basis: 'reverse_charge' };

  const percent = rateOn(rates, office, day);
  if (percent === undefined) throw new Error(`No VAT rate of ${office} is in force on ${day}`);
  return { percent, basis: 'standard' };
}

/** By its form alone. Greece's begin with EL. */
function hasVatNumber({ country, taxNumber }: TaxedBuyer): boolean {
  const compact = taxNumber.replaceAll(/[\s.-]/g, '').toUpperCase();
  return (
    compact.startsWith(country === 'GR' ? 'EL' : country) &&
    /^[A-Z]{2}(?=.*\d\d)[\dA-Z+*]{2,12}$/.test(compact)
  );
}

export function billOf(lines: Line[], discountPercent: number, vatRate: Vat): Bill {
  const isDiscounted = lines.some(({ discounted }) => discounted);
  return {
    lines,
    discountPercent: isDiscounted ? discountPercent : 0,
    vatRate,
    ...totalsOf(lines, discountPercent, vatRate.percent),
  };
}
