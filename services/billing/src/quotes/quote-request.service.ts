import { Inject, Injectable } from '@nestjs/common';
import {
  AskSalesDesk,
  type Page,
  type QuoteRequest,
  type QuoteRequestQuery,
  type QuoteRequestState,
  type RequestQuote,
} from '@valvur/contracts';
import {
  Clock,
  CONFIG,
  Database,
  DomainError,
  EventStore,
  listPage,
  networkOf,
  newId,
  Questions,
  RateCounter,
  type SqlFragment,
} from '@valvur/kit';
import { Catalogue } from '../catalogue/catalogue.ts';
import type { BillingConfig } from '../config.ts';
import { BillingMail } from '../letters/billing-mail.ts';
import { quoteRequestLetter } from '../letters/sales-letters.ts';
import { quoteRequestDecider } from './quote-request.decider.ts';

const REPEAT_WITHIN_MS = 24 * 60 * 60_000;

/** A flood from many addresses is still stored and listed, but does not bury the mailbox. */
const MAILS = { times: 100, minutes: 60 };

@Injectable()
export class QuoteRequestService {
  constructor(
    @Inject(CONFIG) private readonly config: BillingConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly rates: RateCounter,
    private readonly questions: Questions,
    private readonly catalogue: Catalogue,
    private readonly mail: BillingMail,
    private readonly clock: Clock,
  ) {}

  async receive(request: RequestQuote, clientAddress: string): Promise<void> {
    await this.rates.enforce(`quote:${networkOf(clientAddress)}`, {
      times: this.config.QUOTE_REQUESTS_PER_HOUR,
      minutes: 60,
    });
    const { recipient } = await this.questions.ask(AskSalesDesk, {});
    const promotionPercent = (await this.catalogue.runningPromotion())?.percent ?? 0;

    await this.database.exclusively(`quote-request-of-${request.email}`, async () => {
      if (await this.isRepeat(request)) return;
      const id = newId();
      const quantities = this.database.json(request.quantities);
      await this.database.insert('quote_request_details', { id, ...request, quantities, promotionPercent });
      await this.store.execute(quoteRequestDecider, { id, companyId: null }, { type: 'Receive' });
      if (!(await this.rates.admits('quote-mail', MAILS))) return;
      await this.mail.outside(recipient, (language) => quoteRequestLetter(request, language), {
        replyTo: request.email,
      });
    });
  }

  list(query: QuoteRequestQuery): Promise<Page<QuoteRequest>> {
    const { database } = this;
    return listPage<QuoteRequest>(
      database.sql,
      query,
      database.sql`${this.requests()} ${database.andEquals('state', query.state)}`,
      {
        sortable: { name: 'text', receivedAt: 'time' },
        searched: ['name', 'companyName', 'email', 'phone', 'message'],
      },
    );
  }

  async mark(id: string, state: QuoteRequestState): Promise<QuoteRequest> {
    await this.store.execute(quoteRequestDecider, { id, companyId: null }, { type: 'Mark', state });
    const [request] = await this.database.sql<QuoteRequest[]>`${this.requests()} and id = ${id}`;
    if (!request) throw new DomainError('quote_request_not_found');
    return request;
  }

  async noteOffer(id: string): Promise<void> {
    const known = await this.database.sql`select from quote_requests where id = ${id}`;
    if (known.length > 0)
      await this.store.execute(quoteRequestDecider, { id, companyId: null }, { type: 'NoteOffer' });
  }

  erase(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.execute(quoteRequestDecider, { id, companyId: null }, { type: 'Erase' });
      await this.database.sql`delete from quote_request_details where id = ${id}`;
    });
  }

  /** A visitor whose answer was lost presses the button again. */
  private async isRepeat({
    name,
    email,
    phone,
    message,
    plan,
    currency,
    quantities,
  }: RequestQuote): Promise<boolean> {
    const earlier = await this.database.sql`
      ${this.requests()}
        and (name, email, phone, message, plan, currency) = (${name}, ${email}, ${phone}, ${message}, ${plan}, ${currency})
        and quantities = ${this.database.json(quantities)} and received_at > ${this.clock.after(-REPEAT_WITHIN_MS)}`;
    return earlier.length > 0;
  }

  private requests(): SqlFragment {
    return this.database.sql`select * from quote_requests join quote_request_details using (id) where true`;
  }
}
