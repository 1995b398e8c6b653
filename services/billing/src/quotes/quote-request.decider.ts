import {
  QuoteRequested,
  QuoteRequestErased,
  quoteRequestEvents,
  QuoteRequestMarked,
  type QuoteRequestState,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

type QuoteRequestCommand =
  { type: 'Receive' | 'Erase' | 'NoteOffer' } | { type: 'Mark'; state: QuoteRequestState };

export const quoteRequestDecider: Decider<
  QuoteRequestState | undefined,
  QuoteRequestCommand,
  (typeof quoteRequestEvents)[number]
> = {
  events: quoteRequestEvents,
  initialState: undefined,
  evolve(_, { type, data }) {
    if (type === QuoteRequestMarked.type) return data.state;
    return type === QuoteRequested.type ? 'new' : undefined;
  },
  decide(command, state) {
    if (command.type === 'Receive') return [{ type: QuoteRequested.type, data: {} }];
    // An offer outlives the request that it answers.
    if (command.type === 'NoteOffer')
      return state === 'new' ? [{ type: QuoteRequestMarked.type, data: { state: 'offered' } }] : [];
    if (!state) throw new DomainError('quote_request_not_found');
    if (command.type !== 'Mark') return [{ type: QuoteRequestErased.type, data: {} }];
    return command.state === state ? [] : [{ type: QuoteRequestMarked.type, data: { state: command.state } }];
  },
};
