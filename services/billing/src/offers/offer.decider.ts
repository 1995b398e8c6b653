import {
  OfferAccepted,
  OfferDrafted,
  OfferErased,
  offerEvents,
  type OfferFacts,
  OfferSent,
  OfferWithdrawn,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

interface OfferStanding {
  state: 'draft' | 'sent' | 'accepted' | 'withdrawn';
  number: number;
  validUntil: string;
}

type OfferCommand =
  | { type: 'Draft'; facts: OfferFacts; number: number }
  | { type: 'Revise'; facts: OfferFacts }
  | { type: 'Send'; today: string }
  | { type: 'Accept'; today: string; subscriptionId: string }
  | { type: 'Withdraw' }
  | { type: 'Erase' };

export const offerDecider: Decider<OfferStanding | undefined, OfferCommand, (typeof offerEvents)[number]> = {
  events: offerEvents,
  initialState: undefined,

  evolve(offer, { type, data }) {
    switch (type) {
      case OfferDrafted.type:
        return { state: 'draft', number: data.number, validUntil: data.validUntil };
      case OfferSent.type:
        return offer && { ...offer, state: 'sent' };
      case OfferAccepted.type:
        return offer && { ...offer, state: 'accepted' };
      case OfferWithdrawn.type:
        return offer && { ...offer, state: 'withdrawn' };
      case OfferErased.type:
        return undefined;
    }
  },

  decide(command, offer) {
    if (command.type === 'Draft')
      return [{ type: OfferDrafted.type, data: { ...command.facts, number: command.number } }];
    if (!offer) throw new DomainError('offer_not_found');
    const { state, number, validUntil } = offer;
    if (state === 'accepted') throw new DomainError('offer_closed', 'It has been accepted');
    if ('today' in command && command.today > validUntil)
      throw new DomainError('offer_closed', `It was valid until ${validUntil}`);

    switch (command.type) {
      case 'Revise':
        if (state !== 'draft') throw new DomainError('offer_not_draft');
        return [{ type: OfferDrafted.type, data: { ...command.facts, number } }];
      case 'Send':
        if (state === 'withdrawn') throw new DomainError('offer_closed', 'It has been withdrawn');
        return [{ type: OfferSent.type, data: {} }];
      case 'Accept':
        if (state !== 'sent') throw new DomainError('offer_closed', 'It has been withdrawn');
        return [{ type: OfferAccepted.type, data: { subscriptionId: command.subscriptionId } }];
      case 'Withdraw':
        return state === 'withdrawn' ? [] : [{ type: OfferWithdrawn.type, data: {} }];
      case 'Erase':
        return [{ type: OfferErased.type, data: {} }];
    }
  },
};
