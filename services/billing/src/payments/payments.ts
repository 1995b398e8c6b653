import { Injectable } from '@nestjs/common';
import type { ConfirmTransfer, Page, Payment, PaymentQuery } from '@valvur/contracts';
import {
  Database,
  DomainError,
  EventStore,
  invalidField,
  listPage,
  newId,
  type SqlFragment,
} from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import { BillingMail } from '../letters/billing-mail.ts';
import { receiptLetter } from '../letters/invoice-letters.ts';
import { paymentDecider, type Received } from './payment.decider.ts';

@Injectable()
export class Payments {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly invoices: InvoiceQueries,
    private readonly mail: BillingMail,
    private readonly calendar: Calendar,
  ) {}

  list(query: PaymentQuery, companyId: string | undefined): Promise<Page<Payment>> {
    const { database } = this;
    const filters = database.sql`
      ${database.andEquals('payments.company_id', companyId)} ${database.andEquals('method', query.method)}
      ${database.andEquals('payments.currency', query.currency)}`;
    return listPage<Payment>(database.sql, query, database.sql`${this.payments()} ${filters}`, {
      sortable: { companyName: 'text' },
      searched: ['companyName', 'invoiceNumber', 'reference'],
    });
  }

  async get(id: string): Promise<Payment> {
    const [payment] = await this.database.sql<Payment[]>`${this.payments()} and payments.id = ${id}`;
    if (!payment) throw new DomainError('payment_not_found');
    return payment;
  }

  /** More than is owed is recorded as it came, and leaves the invoice overpaid. */
  async confirmTransfer(transfer: ConfirmTransfer): Promise<Payment> {
    const { invoiceId, reference, paidOn } = transfer;
    const { companyId, currency, kind } = await this.invoices.get(invoiceId, undefined);
    if (kind !== 'invoice') throw new DomainError('nothing_to_pay');
    if (paidOn > this.calendar.today()) throw invalidField('paidOn', 'Must not be in the future');

    return this.turns.take(companyId, async () => {
      const same = await this.database
        .sql`select from payments where invoice_id = ${invoiceId} and reference = ${reference}`;
      if (same.length > 0)
        throw new DomainError('already_recorded', `"${reference}" is on this invoice already`);
      const id = newId();
      await this.receive(id, companyId, { ...transfer, method: 'transfer', currency });
      return this.get(id);
    });
  }

  /** Call in the company's turn. A repeat under the same id does nothing. */
  async receive(id: string, companyId: string, received: Received): Promise<void> {
    const events = await this.store.execute(paymentDecider, { id, companyId }, { type: 'Receive', received });
    if (events.length === 0) return;
    const invoice = await this.invoices.get(received.invoiceId, companyId);
    await this.mail.toAccounts(companyId, (language) => receiptLetter(invoice, received.amount, language));
  }

  private payments(): SqlFragment {
    return this.database.sql`
      select payments.*, number as invoice_number, buyer_name as company_name, coalesce((
        select json_agg(json_build_object('id', id, 'amount', amount, 'state', state, 'at', at) order by at, id)
        from refunds where payment_id = payments.id
      ), '[]') as refunds
      from payments join invoices on invoices.id = invoice_id join invoice_documents on invoice_documents.id = invoice_id
      where true`;
  }
}
