import {
  CreditSettled,
  type EventOf,
  PeriodInvoiced,
  QuantitiesChanged,
  SubscriptionCancelled,
  SubscriptionEnded,
  subscriptionEvents,
  SubscriptionResumed,
  SubscriptionStarted,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';
import { earliestEndOn, renewsOn, type Standing, type Start } from './standing.ts';

type SubscriptionContract = (typeof subscriptionEvents)[number];

export type SubscriptionCommand =
  | { type: 'Start'; start: Start }
  | { type: 'NotePeriod'; invoiced: EventOf<typeof PeriodInvoiced>['data'] }
  | { type: 'NoteChange'; change: EventOf<typeof QuantitiesChanged>['data'] }
  | { type: 'NoteCreditNote'; invoiceId: string; net: number }
  | { type: 'Cancel'; waiveTerm: boolean }
  | { type: 'Resume' }
  | { type: 'End' };

export function evolve(
  standing: Standing | undefined,
  { type, data }: EventOf<SubscriptionContract>,
): Standing | undefined {
  if (type === SubscriptionStarted.type) {
    const { quantities } = data.terms;
    return {
      ...data,
      accepted: quantities,
      owned: quantities,
      periodsInvoiced: 0,
      credit: 0,
      additions: [],
      endsOn: null,
      ended: false,
    };
  }
  if (!standing) return undefined;
  switch (type) {
    case PeriodInvoiced.type:
      return { ...standing, periodsInvoiced: data.period + 1, credit: standing.credit - data.creditUsed };
    case QuantitiesChanged.type: {
      const { quantities, invoiceId, creditEarned, creditUsed } = data;
      const owned = {
        gateway: Math.max(standing.owned.gateway, quantities.gateway),
        sensor: Math.max(standing.owned.sensor, quantities.sensor),
      };
      return {
        ...standing,
        terms: { ...standing.terms, quantities },
        owned,
        credit: standing.credit + creditEarned - creditUsed,
        additions: invoiceId ? [...standing.additions, invoiceId] : standing.additions,
      };
    }
    case CreditSettled.type:
      return { ...standing, credit: standing.credit - data.amount };
    case SubscriptionCancelled.type:
      return { ...standing, endsOn: data.endsOn };
    case SubscriptionResumed.type:
      return { ...standing, endsOn: null };
    case SubscriptionEnded.type:
      return { ...standing, ended: true };
  }
}

function decide(
  command: SubscriptionCommand,
  standing: Standing | undefined,
): EventOf<SubscriptionContract>[] {
  if (command.type === 'Start') return [{ type: SubscriptionStarted.type, data: command.start }];
  if (!standing) throw new DomainError('subscription_not_found');
  if (command.type === 'NoteCreditNote') {
    // An addition that was taken away again has earned credit already, and must not be given back twice.
    const isInItsPlace = standing.ended || standing.additions.includes(command.invoiceId);
    const amount = isInItsPlace ? Math.min(standing.credit, command.net) : 0;
    return amount > 0 ? [{ type: CreditSettled.type, data: { amount } }] : [];
  }
  if (standing.ended) throw new DomainError('subscription_ended');
  switch (command.type) {
    case 'NotePeriod':
      // The company's turn already rules this out. Refusing takes the invoice back with it.
      if (command.invoiced.period !== standing.periodsInvoiced) throw new DomainError('concurrent_change');
      return [{ type: PeriodInvoiced.type, data: command.invoiced }];
    case 'NoteChange':
      return [{ type: QuantitiesChanged.type, data: command.change }];
    case 'Cancel': {
      const endsOn = command.waiveTerm ? renewsOn(standing) : earliestEndOn(standing);
      return standing.endsOn && standing.endsOn <= endsOn
        ? []
        : [{ type: SubscriptionCancelled.type, data: { endsOn } }];
    }
    case 'Resume':
      return standing.endsOn ? [{ type: SubscriptionResumed.type, data: {} }] : [];
    case 'End':
      return [{ type: SubscriptionEnded.type, data: {} }];
  }
}

export const subscriptionDecider: Decider<Standing | undefined, SubscriptionCommand, SubscriptionContract> = {
  events: subscriptionEvents,
  initialState: undefined,
  evolve,
  decide,
};
