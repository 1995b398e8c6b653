import type { TicketSummary } from '@valvur/contracts';
import type { Sheet } from '../../export/sheet.ts';

export const TICKET_SHEET: Sheet<TicketSummary> = {
  'ticket.number': ({ number }) => number,
  'ticket.subject': ({ subject }) => subject,
  'ticket.company': ({ companyName }) => companyName,
  'ticket.gateway': ({ gatewayName }) => gatewayName,
  'ticket.status': ({ status }, intl) => intl.formatMessage({ id: `ticket.status.staff.${status}` }),
  'ticket.priority': ({ priority }, intl) => intl.formatMessage({ id: `ticket.priority.${priority}` }),
  'ticket.openedAt': ({ openedAt }) => new Date(openedAt),
  'ticket.changedAt': ({ changedAt }) => new Date(changedAt),
};
