import {
  type EventOf,
  InvitationAccepted,
  invitationEvents,
  InvitationRevoked,
  InvitationSent,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

export type InvitationCommand =
  | { type: 'Send'; offer: EventOf<typeof InvitationSent>['data'] }
  | { type: 'Accept'; userId: string }
  | { type: 'Revoke' };

export const invitationDecider: Decider<
  { open: boolean },
  InvitationCommand,
  (typeof invitationEvents)[number]
> = {
  events: invitationEvents,
  initialState: { open: false },
  evolve: (_, event) => ({ open: event.type === InvitationSent.type }),
  decide(command, invitation) {
    if (command.type === 'Send') return [{ type: InvitationSent.type, data: command.offer }];
    if (!invitation.open) throw new DomainError('invitation_not_found');
    if (command.type === 'Revoke') return [{ type: InvitationRevoked.type, data: {} }];
    return [{ type: InvitationAccepted.type, data: { userId: command.userId } }];
  },
};
