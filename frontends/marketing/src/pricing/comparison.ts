import {
  type Currency,
  type Estimate,
  estimateOf,
  type Item,
  MAX_QUANTITY,
  monthsPerPeriod,
  type PerItem,
  periodsInTerm,
  type Plan,
  PLANS,
  type PublicPrices,
  termsFrom,
} from '@valvur/contracts';

export const LEAST_QUANTITIES: PerItem = { gateway: 1, sensor: 0 };

export interface PlanCost extends Estimate {
  plan: Plan;
  /** For how long a rental binds, and its discount holds. */
  termMonths: number;
  isLowest: boolean;
}

/** Undefined unless the text is a whole number that can be ordered. */
export function quantityOf(item: Item, text: string): number | undefined {
  const quantity = Number(text);
  const isInRange = quantity >= LEAST_QUANTITIES[item] && quantity <= MAX_QUANTITY;
  return /^\d+$/.test(text.trim()) && isInRange ? quantity : undefined;
}

/** Each plan's cost, with the promotion if one runs. All the money is worked out by the code that invoices. */
export function comparePlans(
  list: PublicPrices,
  { currency, quantities, years }: { currency: Currency; quantities: PerItem; years: number },
): PlanCost[] {
  const discountPercent = list.promotion?.percent ?? 0;
  const costs = PLANS.map((plan) => {
    const terms = termsFrom(list, { plan, currency, quantities, discountPercent });
    return {
      plan,
      termMonths: periodsInTerm(terms) * monthsPerPeriod(plan),
      ...estimateOf(terms, years * 12),
    };
  });
  const lowest = Math.min(...costs.map(({ total }) => total));
  return costs.map((cost) => ({ ...cost, isLowest: cost.total === lowest }));
}
