import { Injectable } from '@nestjs/common';
import {
  AskSalesDesk,
  CURRENCIES,
  type Currency,
  type CurrencyRevenue,
  RECEIVABLE_AGES,
  type Revenue,
} from '@valvur/contracts';
import { Database, isOutage, Questions } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { addMonths } from '../calendar/days.ts';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import type { Standing } from '../subscriptions/standing.ts';
import { monthlyRecurringOf } from './recurring.ts';

const MONTHS = 12;

/** The first day overdue of each of `RECEIVABLE_AGES` after the first. */
const AGE_STARTS = [1, 31, 61, 91];

@Injectable()
export class RevenueReport {
  constructor(
    private readonly database: Database,
    private readonly invoices: InvoiceQueries,
    private readonly questions: Questions,
    private readonly calendar: Calendar,
  ) {}

  async read(): Promise<Revenue> {
    const today = this.calendar.today();
    const firstDay = addMonths(`${today.slice(0, 7)}-01`, 1 - MONTHS);
    const months = Array.from({ length: MONTHS }, (_, index) => addMonths(firstDay, index).slice(0, 7));
    const currencies = await Promise.all(
      CURRENCIES.map((currency) => this.inCurrency(currency, today, months)),
    );
    return { today, currencies, funnel: await this.funnelSince(this.calendar.startOf(firstDay)) };
  }

  private async inCurrency(currency: Currency, today: string, months: string[]): Promise<CurrencyRevenue> {
    const { sql } = this.database;
    const running = await sql<{ standing: Standing }[]>`
      select standing from subscriptions where state <> 'ended' and standing #>> '{terms,currency}' = ${currency}`;
    const owed = await sql<{ age: number; invoices: number; amount: number }[]>`
      select width_bucket(${today}::text::date - due_on::date, ${AGE_STARTS}::int[]) as age, count(*) as invoices, sum(balance)::bigint as amount
      from (${this.invoices.withBalances()}) as invoices where currency = ${currency} and balance > 0 group by 1`;
    return {
      currency,
      subscriptions: running.length,
      monthlyRecurring: running.reduce((sum, { standing }) => sum + monthlyRecurringOf(standing), 0),
      receivables: RECEIVABLE_AGES.map((age, index) => ({
        invoices: 0,
        amount: 0,
        ...owed.find((row) => row.age === index),
        age,
      })),
      months: await sql<CurrencyRevenue['months']>`
        select month,
          (select coalesce(sum(net), 0) from invoices where currency = ${currency} and starts_with(issued_on, month))::bigint as invoiced,
          (
            (select coalesce(sum(amount), 0) from payments where currency = ${currency} and starts_with(paid_on, month))
            - (
              select coalesce(sum(refunds.amount), 0) from refunds join payments on payments.id = payment_id
              where currency = ${currency} and state = 'done' and starts_with(settled_on, month)
            )
          )::bigint as collected
        from unnest(${months}::text[]) as month order by month`,
    };
  }

  private async funnelSince(since: Date): Promise<Revenue['funnel']> {
    const [counts] = await this.database.sql<[Omit<Revenue['funnel'], 'demoRequests'>]>`
      select
        (select count(*) from quote_requests where received_at >= ${since}) as quote_requests,
        count(*) as offers_sent,
        count(subscription_id) as offers_accepted,
        count(distinct (
          select min(payments.company_id::text) from payments join invoices on invoices.id = invoice_id
          where invoices.subscription_id = offers.subscription_id
        )) as paying_customers
      from offers where sent_at >= ${since}`;
    const desk = await this.questions
      .ask(AskSalesDesk, { since: since.toISOString() })
      .catch((error: unknown) => {
        if (!isOutage(error)) throw error;
      });
    return { demoRequests: desk?.demoRequests ?? null, ...counts };
  }
}
