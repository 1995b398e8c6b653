import { type Currency, type Item, type Language, PLANS, PriceListDetails } from '@valvur/contracts';
import type { ParsedDraft } from '@valvur/sdk/panel';
import { NumberReader } from '../../forms/number-reader.ts';
import { moneyTexts } from '../../forms/number-texts.ts';

export const CHARGES = [...PLANS, 'maintenance'] as const;
export type Charge = (typeof CHARGES)[number];

export interface PriceDraft {
  validFrom: string | undefined;
  prices: Record<Currency, Record<Charge, Record<Item, string>>>;
  minimumTermMonths: string;
  sample: boolean;
}

function forEveryPrice<Value>(
  valueOf: (currency: Currency, charge: Charge) => Value,
): Record<Currency, Record<Charge, Value>> {
  const inCurrency = (currency: Currency): Record<Charge, Value> => ({
    rental_monthly: valueOf(currency, 'rental_monthly'),
    rental_yearly: valueOf(currency, 'rental_yearly'),
    purchase: valueOf(currency, 'purchase'),
    maintenance: valueOf(currency, 'maintenance'),
  });
  return { TRY: inCurrency('TRY'), EUR: inCurrency('EUR') };
}

export function priceDraftOf(list: PriceListDetails, today: string, language: Language): PriceDraft {
  return {
    validFrom: today,
    prices: forEveryPrice((currency, charge) => moneyTexts(list.prices[currency][charge], language)),
    minimumTermMonths: String(list.minimumTermMonths),
    sample: list.sample,
  };
}

export function parsePrices(draft: PriceDraft, today: string): ParsedDraft<PriceDraft, PriceListDetails> {
  const read = new NumberReader();
  return read.parse(PriceListDetails, {
    validFrom: read.day('validFrom', draft.validFrom, today),
    prices: forEveryPrice((currency, charge) =>
      read.moneyPerItem(`prices.${currency}.${charge}`, draft.prices[currency][charge]),
    ),
    minimumTermMonths: read.whole('minimumTermMonths', draft.minimumTermMonths),
    sample: draft.sample,
  });
}
