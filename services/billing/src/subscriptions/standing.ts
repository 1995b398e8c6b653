import {
  type EventOf,
  monthsPerPeriod,
  periodsInTerm,
  type PerItem,
  type SubscriptionStarted,
  type SubscriptionState,
} from '@valvur/contracts';
import { addMonths } from '../calendar/days.ts';

export type Start = EventOf<typeof SubscriptionStarted>['data'];

/** Where a subscription stands. Its `terms` have today's quantities. */
export interface Standing extends Start {
  accepted: PerItem;
  /** Of a purchase: the most that it has had, which are paid for. */
  owned: PerItem;
  periodsInvoiced: number;
  credit: number;
  /** The invoices for quantities that were added within a period. */
  additions: string[];
  endsOn: string | null;
  ended: boolean;
}

/** Counted from the first day each time, so one that began on the 31st goes back to the 31st after February. */
export function startOfPeriod({ startsOn, terms }: Standing, period: number): string {
  return addMonths(startsOn, period * monthsPerPeriod(terms.plan));
}

export function renewsOn(standing: Standing): string {
  return startOfPeriod(standing, standing.periodsInvoiced);
}

export function termEndsOn(standing: Standing): string {
  return startOfPeriod(standing, periodsInTerm(standing.terms));
}

export function earliestEndOn(standing: Standing): string {
  return startOfPeriod(standing, Math.max(standing.periodsInvoiced, periodsInTerm(standing.terms)));
}

/** A rental's minimum term holds the accepted quantities, or reducing them would be a way round it. */
export function leastQuantities(standing: Standing, today: string): PerItem {
  const isBound =
    standing.terms.plan !== 'purchase' &&
    standing.terms.minimumTermMonths > 0 &&
    today < termEndsOn(standing);
  return isBound ? standing.accepted : { gateway: 1, sensor: 0 };
}

export function stateOf({ ended, endsOn }: Standing): SubscriptionState {
  if (ended) return 'ended';
  return endsOn ? 'ending' : 'active';
}
