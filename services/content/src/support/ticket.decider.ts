import {
  type TicketChange,
  TicketChanged,
  TicketErased,
  ticketEvents,
  TicketOpened,
  type TicketPriority,
  TicketReplied,
  type TicketSide,
  type TicketStatus,
} from '@valvur/contracts';
import { type Decider, DomainError } from '@valvur/kit';

const MAX_MESSAGES = 500;

interface TicketStanding {
  status: TicketStatus;
  priority: TicketPriority;
  messages: number;
}

type TicketCommand =
  | { type: 'Open'; number: number; priority: TicketPriority; gatewayId: string | null }
  | { type: 'Reply'; side: TicketSide }
  | { type: 'Change'; change: TicketChange }
  | { type: 'DropGateway' | 'Erase' };

export function statusAfterReplyBy(side: TicketSide): TicketStatus {
  return side === 'staff' ? 'answered' : 'open';
}

export const ticketDecider: Decider<
  TicketStanding | undefined,
  TicketCommand,
  (typeof ticketEvents)[number]
> = {
  events: ticketEvents,
  initialState: undefined,

  evolve(ticket, { type, data }) {
    switch (type) {
      case TicketOpened.type:
        return { status: 'open', priority: data.priority, messages: 1 };
      case TicketReplied.type:
        return ticket && { ...ticket, status: statusAfterReplyBy(data.side), messages: ticket.messages + 1 };
      case TicketChanged.type:
        return ticket && { ...ticket, ...data };
      case TicketErased.type:
        return undefined;
    }
  },

  decide(command, ticket) {
    if (command.type === 'Open') {
      const { number, priority, gatewayId } = command;
      return [{ type: TicketOpened.type, data: { number, priority, gatewayId } }];
    }
    if (!ticket) throw new DomainError('ticket_not_found');

    switch (command.type) {
      case 'Reply':
        if (ticket.messages >= MAX_MESSAGES)
          throw new DomainError('too_many', `A ticket holds ${MAX_MESSAGES} messages; open another`);
        return [{ type: TicketReplied.type, data: { side: command.side } }];
      case 'Change': {
        const { status = ticket.status, priority = ticket.priority } = command.change;
        const data = {
          ...(status !== ticket.status && { status }),
          ...(priority !== ticket.priority && { priority }),
        };
        return Object.keys(data).length > 0 ? [{ type: TicketChanged.type, data }] : [];
      }
      case 'DropGateway':
        return [{ type: TicketChanged.type, data: { gatewayId: null } }];
      case 'Erase':
        return [{ type: TicketErased.type, data: {} }];
    }
  },
};
