import { ticketRoutes, type TicketSide } from '@valvur/contracts';
import type { Freshness } from '../../queries/hooks.ts';

/** Each side reaches the same conversation by routes of its own. */
export const TICKET_ROUTES = {
  customer: {
    read: ticketRoutes.getTicket,
    reply: ticketRoutes.replyToTicket,
    change: ticketRoutes.changeTicket,
    upload: ticketRoutes.uploadAttachment,
    download: ticketRoutes.downloadAttachment,
  },
  staff: {
    read: ticketRoutes.getQueuedTicket,
    reply: ticketRoutes.answerTicket,
    change: ticketRoutes.changeQueuedTicket,
    upload: ticketRoutes.uploadStaffAttachment,
    download: ticketRoutes.downloadQueuedAttachment,
  },
} as const;

export const TICKET_PAGES = { customer: 'ticket', staff: 'adminTicket' } as const;

/** The live connection carries one company's events, so staff poll. */
export const TICKET_FRESHNESS: Record<TicketSide, Freshness> = {
  customer: { changedBy: ['content.ticket.'] },
  staff: { pollMs: 15_000 },
};
