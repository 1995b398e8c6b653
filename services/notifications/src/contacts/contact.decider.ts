import {
  ContactAdded,
  ContactChanged,
  ContactErased,
  contactEvents,
  ContactVerified,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

const EVENTS = { Add: ContactAdded, Change: ContactChanged, Verify: ContactVerified, Erase: ContactErased };

/** All that a contact is, is personal data. So its events say only that something was done, and by whom. */
export const contactDecider: Decider<boolean, keyof typeof EVENTS, (typeof contactEvents)[number]> = {
  events: contactEvents,
  initialState: false,
  evolve: (_, event) => event.type !== ContactErased.type,
  decide(command, exists) {
    if (command !== 'Add' && !exists) throw new DomainError('contact_not_found');
    return [{ type: EVENTS[command].type, data: {} }];
  },
};
