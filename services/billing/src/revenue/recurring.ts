import { monthsPerPeriod, periodLines, shareOf, totalsOf } from '@valvur/contracts';
import type { Standing } from '../subscriptions/standing.ts';

/** A month's worth of the present period at today's quantities. A purchase recurs only once its maintenance is paid for. */
export function monthlyRecurringOf({ terms, periodsInvoiced }: Standing): number {
  const lines = periodLines(terms, periodsInvoiced - 1).filter(({ charge }) => charge !== 'purchase');
  return shareOf(totalsOf(lines, terms.discountPercent, 0).net, 1, monthsPerPeriod(terms.plan));
}
