import {
  DeliveryAccepted,
  DeliveryErased,
  DeliveryFailed,
  DeliveryQueued,
  type EventOf,
  type FailureReason,
} from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export const deliveryEvents = [DeliveryQueued, DeliveryAccepted, DeliveryFailed, DeliveryErased];

export type FinishDelivery =
  { type: 'Accept'; attempts: number } | { type: 'Fail'; attempts: number; reason: FailureReason };

type DeliveryCommand =
  { type: 'Queue'; delivery: EventOf<typeof DeliveryQueued>['data'] } | FinishDelivery | { type: 'Erase' };

type DeliveryPhase = 'new' | 'queued' | 'finished';

export const deliveryDecider: Decider<DeliveryPhase, DeliveryCommand, (typeof deliveryEvents)[number]> = {
  events: deliveryEvents,
  initialState: 'new',
  evolve: (_, event) => (event.type === DeliveryQueued.type ? 'queued' : 'finished'),
  decide(command, phase) {
    if (command.type === 'Erase') return [{ type: DeliveryErased.type, data: {} }];
    if (phase !== (command.type === 'Queue' ? 'new' : 'queued')) return [];
    switch (command.type) {
      case 'Queue':
        return [{ type: DeliveryQueued.type, data: command.delivery }];
      case 'Accept':
        return [{ type: DeliveryAccepted.type, data: { attempts: command.attempts } }];
      case 'Fail':
        return [{ type: DeliveryFailed.type, data: { attempts: command.attempts, reason: command.reason } }];
    }
  },
};
