import { Injectable } from '@nestjs/common';
import type { CardAttempt, Currency, Language, Page, PageQuery, PaymentReference } from '@valvur/contracts';
import { Database, listPage } from '@valvur/kit';
import type { AttemptState } from './verdict.ts';

export interface Attempt extends PaymentReference {
  id: string;
  invoiceId: string;
  amount: number;
  currency: Currency;
  language: Language;
  token: string;
  state: AttemptState;
  expiresAt: string;
}

@Injectable()
export class AttemptQueries {
  constructor(private readonly database: Database) {}

  async withToken(token: string): Promise<Attempt | undefined> {
    const [attempt] = await this.database.sql<Attempt[]>`select * from card_attempts where token = ${token}`;
    return attempt;
  }

  async invoicesUnderReview(subscriptionId: string): Promise<Set<string>> {
    const rows = await this.database.sql<{ invoiceId: string }[]>`
      select invoice_id from card_attempts
      where invoice_id in (select id from invoices where subscription_id = ${subscriptionId}) and state = 'review'`;
    return new Set(rows.map(({ invoiceId }) => invoiceId));
  }

  listTroubled(query: PageQuery): Promise<Page<CardAttempt>> {
    const { sql } = this.database;
    return listPage<CardAttempt>(
      sql,
      query,
      sql`
        select attempt.id, buyer_name as company_name, number as invoice_number, amount, attempt.currency, state, provider_payment_id, started_at
        from card_attempts as attempt
          join invoices on invoices.id = invoice_id
          join invoice_documents on invoice_documents.id = invoice_id
        where state in ('review', 'mismatch')`,
    );
  }
}
