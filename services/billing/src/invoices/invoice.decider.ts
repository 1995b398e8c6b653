import { invoiceEvents, type InvoiceFacts, InvoiceIssued, InvoiceReminded } from '@valvur/contracts';
import type { Decider } from '@valvur/kit';

export const REMINDER_DAYS = [1, 7, 14, 30];

type InvoiceCommand = { type: 'Issue'; facts: InvoiceFacts } | { type: 'Remind'; daysOverdue: number };

/** Its state is the last reminder's day. No command changes what an invoice says. */
export const invoiceDecider: Decider<number, InvoiceCommand, (typeof invoiceEvents)[number]> = {
  events: invoiceEvents,
  initialState: 0,
  evolve: (remindedAfter, { type, data }) => (type === InvoiceReminded.type ? data.afterDays : remindedAfter),
  decide(command, remindedAfter) {
    if (command.type === 'Issue') return [{ type: InvoiceIssued.type, data: command.facts }];
    // After an outage only the latest goes.
    const afterDays = REMINDER_DAYS.findLast((days) => days <= command.daysOverdue) ?? 0;
    return afterDays > remindedAfter ? [{ type: InvoiceReminded.type, data: { afterDays } }] : [];
  },
};
