import { invoiceEvents, InvoiceReminded } from '@valvur/contracts';
import { defineProjection } from '@valvur/kit';

export const invoiceProjection = defineProjection({
  tables: ['invoices'],
  events: invoiceEvents,
  apply({ type, data, aggregateId: id, companyId }, database) {
    if (type === InvoiceReminded.type)
      return database.update('invoices', id, { remindedAfterDays: data.afterDays });
    const { subscriptionId, correctsId, number, kind, currency, issuedOn, dueOn, net, total } = data;
    const columns = { subscriptionId, correctsId, number, kind, currency, issuedOn, dueOn, net, total };
    return database.insert('invoices', { id, companyId, ...columns, facts: database.json(data) });
  },
});
