/** Milliseconds for one of each thing: a reading, or a query. */
export type Costs = Record<string, number>;

export interface Scaling {
  worstRatio: number;
  /** At the full size, as a multiple of the cost at a tenth of it. */
  ratios: Record<string, number>;
}

export function scalingBetween(small: Costs, large: Costs): Scaling {
  const ratios = Object.fromEntries(
    Object.entries(large).map(([name, cost]) => [name, cost / (small[name] ?? Number.NaN)]),
  );
  return { worstRatio: Math.max(...Object.values(ratios)), ratios };
}
