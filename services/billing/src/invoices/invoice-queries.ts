import { Injectable } from '@nestjs/common';
import type { Invoice, InvoiceFacts, InvoiceQuery, Page } from '@valvur/contracts';
import { Database, DomainError, listPage, type SqlFragment } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { REMINDER_DAYS } from './invoice.decider.ts';

type InvoiceRow = Omit<Invoice, Exclude<keyof InvoiceFacts, 'number'>> & { facts: InvoiceFacts };

/** Without a company, each of these looks at every company's. */
@Injectable()
export class InvoiceQueries {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async list(query: InvoiceQuery, companyId: string | undefined): Promise<Page<Invoice>> {
    const { database } = this;
    const filters = database.sql`
      ${database.andEquals('company_id', companyId)} ${database.andEquals('state', query.state)}
      ${database.andEquals('kind', query.kind)} ${database.andEquals('currency', query.currency)}`;
    const { items, nextCursor } = await listPage<InvoiceRow>(
      database.sql,
      query,
      database.sql`${this.invoices()} ${filters}`,
      {
        sortable: { number: 'text', companyName: 'text' },
        searched: ['number', 'companyName'],
      },
    );
    return { items: items.map(toInvoice), nextCursor };
  }

  async get(id: string, companyId: string | undefined): Promise<Invoice> {
    const [invoice] = await this.where(
      this.database.sql`id = ${id} ${this.database.andEquals('company_id', companyId)}`,
    );
    if (!invoice) throw new DomainError('invoice_not_found');
    return invoice;
  }

  async pdfOf(id: string, companyId: string | undefined): Promise<{ number: string; pdf: Buffer }> {
    const { number } = await this.get(id, companyId);
    const [{ pdf }] = await this.database.sql<
      [{ pdf: Buffer }]
    >`select pdf from invoice_documents where id = ${id}`;
    return { number, pdf };
  }

  unpaidOf(subscriptionId: string): Promise<Invoice[]> {
    return this.where(this.database.sql`subscription_id = ${subscriptionId} and balance > 0`);
  }

  async hasOverdue(companyId: string): Promise<boolean> {
    return (await this.where(this.database.sql`company_id = ${companyId} and state = 'overdue'`)).length > 0;
  }

  toRemindOf(): Promise<Invoice[]> {
    return this.where(this.database.sql`
      state = 'overdue' and exists (
        select from unnest(${REMINDER_DAYS}::int[]) as days
        where days > reminded_after_days and due_on::date + days <= ${this.calendar.today()}::text::date
      )`);
  }

  /** Each invoice with what has been credited and paid of it. Balances are never stored, so they cannot drift. */
  withBalances(): SqlFragment {
    return this.database.sql`
      select *, case
        when kind = 'credit_note' then 'credited'
        when balance < 0 then 'overpaid'
        when balance > 0 then case when due_on < ${this.calendar.today()} then 'overdue' else 'open' end
        when credited > 0 and credited = total then 'credited'
        else 'paid'
      end as state
      from (
        select invoices.*, credited, credited_net, paid,
          case when kind = 'invoice' then total - credited - paid else 0 end as balance
        from invoices
          cross join lateral (
            select coalesce(-sum(total), 0)::bigint as credited, coalesce(-sum(net), 0)::bigint as credited_net
            from invoices as note where note.corrects_id = invoices.id
          ) as credits
          cross join lateral (
            select coalesce(sum(amount - (
              select coalesce(sum(amount), 0) from refunds where payment_id = payments.id and state = 'done'
            )), 0)::bigint as paid
            from payments where invoice_id = invoices.id
          ) as received
      ) as settled`;
  }

  private async where(condition: SqlFragment): Promise<Invoice[]> {
    return (await this.database.sql<InvoiceRow[]>`${this.invoices()} and ${condition} order by id`).map(
      toInvoice,
    );
  }

  private invoices(): SqlFragment {
    return this.database.sql`
      select id, company_id, buyer_name as company_name, number, facts, state, credited, credited_net, paid, balance
      from (${this.withBalances()}) as invoices join invoice_documents using (id) where true`;
  }
}

function toInvoice({ facts, ...row }: InvoiceRow): Invoice {
  return { ...facts, ...row };
}
