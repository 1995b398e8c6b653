import {
  DeliveryAccepted,
  DeliveryBecameUnknown,
  DeliveryDelivered,
  DeliveryErased,
  deliveryEvents,
  DeliveryFailed,
  DeliveryQueued,
  DeliveryRetried,
  type DeliveryState,
  type EventOf,
  type FailureReason,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type DeliveryContract = (typeof deliveryEvents)[number];

export type Fate =
  { state: 'accepted' | 'delivered' | 'unknown' } | { state: 'failed'; reason: FailureReason };

type DeliveryCommand =
  | { type: 'Queue'; delivery: EventOf<typeof DeliveryQueued>['data'] }
  | { type: 'Settle'; fate: Fate; attempts: number }
  | { type: 'Retry' | 'Erase' };

type Phase = DeliveryState | 'absent';

export const PHASE_AFTER = {
  [DeliveryQueued.type]: 'queued',
  [DeliveryAccepted.type]: 'accepted',
  [DeliveryDelivered.type]: 'delivered',
  [DeliveryBecameUnknown.type]: 'unknown',
  [DeliveryFailed.type]: 'failed',
  [DeliveryRetried.type]: 'queued',
  [DeliveryErased.type]: 'absent',
} as const satisfies Record<DeliveryContract['type'], Phase>;

/** A provider's report can overtake its reply, so a state is reached only from those that say less. */
const REACHED_FROM: Record<Fate['state'], Phase[]> = {
  unknown: ['queued'],
  accepted: ['queued', 'unknown'],
  failed: ['queued', 'unknown', 'accepted'],
  delivered: ['queued', 'unknown', 'accepted', 'failed'],
};

const EVENT_OF = { accepted: DeliveryAccepted, delivered: DeliveryDelivered, unknown: DeliveryBecameUnknown };

export const deliveryDecider: Decider<Phase, DeliveryCommand, DeliveryContract> = {
  events: deliveryEvents,
  initialState: 'absent',
  evolve: (_, event) => PHASE_AFTER[event.type],
  decide(command, phase) {
    switch (command.type) {
      case 'Queue':
        return [{ type: DeliveryQueued.type, data: command.delivery }];
      case 'Settle': {
        const { fate, attempts } = command;
        if (!REACHED_FROM[fate.state].includes(phase)) return [];
        return fate.state === 'failed'
          ? [{ type: DeliveryFailed.type, data: { attempts, reason: fate.reason } }]
          : [{ type: EVENT_OF[fate.state].type, data: { attempts } }];
      }
      case 'Retry':
        if (!['queued', 'unknown', 'failed'].includes(phase)) throw new DomainError('cannot_retry');
        return [{ type: DeliveryRetried.type, data: {} }];
      case 'Erase':
        return phase === 'absent' ? [] : [{ type: DeliveryErased.type, data: {} }];
    }
  },
};
