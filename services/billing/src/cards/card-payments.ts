import { Injectable } from '@nestjs/common';
import type { PaymentReference, StartCardPayment } from '@valvur/contracts';
import { Clock, Database, DomainError, Log, networkOf, newId, RateCounter } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { Profiles } from '../customers/profiles.ts';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import { Payments } from '../payments/payments.ts';
import type { Attempt } from './attempt-queries.ts';
import { Iyzico } from './iyzico.ts';
import { type AttemptState, verdictOn } from './verdict.ts';

const MINUTE_MS = 60_000;
const CHECK_MS = { open: MINUTE_MS, review: 15 * MINUTE_MS, late: 6 * 60 * MINUTE_MS };
const CHECKS_AT_ONCE = 100;

/** An error of iyzico's, or wrong keys, can look like a form that nobody paid. So we ask on for long after it has closed. */
const LATE_MS = 14 * 24 * 60 * MINUTE_MS;

/** A bank's own check can outlast the form. */
const GRACE_MS = 30 * MINUTE_MS;

/** The page needs no sign-in, so it must not become a way to try out stolen cards. */
const FORMS = { times: 10, minutes: 60 };

/** A browser's return, a webhook and our own timer are all only cues to ask iyzico, so any may repeat, lie or go missing. */
@Injectable()
export class CardPayments {
  constructor(
    private readonly database: Database,
    private readonly turns: CompanyTurns,
    private readonly iyzico: Iyzico,
    private readonly invoices: InvoiceQueries,
    private readonly payments: Payments,
    private readonly profiles: Profiles,
    private readonly rates: RateCounter,
    private readonly calendar: Calendar,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async start(
    reference: PaymentReference,
    request: StartCardPayment,
    clientAddress: string,
  ): Promise<string> {
    const { companyId, subscriptionId } = reference;
    const { invoiceId, language } = request;
    await this.assertNotPaidAlready(reference, invoiceId, clientAddress);
    const { number, balance: amount, currency, ...invoice } = await this.invoices.get(invoiceId, companyId);
    if (invoice.subscriptionId !== subscriptionId) throw new DomainError('invoice_not_found');
    if (amount <= 0) throw new DomainError('nothing_to_pay');
    if (!this.iyzico.takes(currency)) throw new DomainError('cards_not_taken');
    await this.rates.enforce(`card-form:${invoiceId}`, FORMS);

    const id = newId();
    const buyer = await this.profiles.get(companyId);
    const form = await this.iyzico.openForm({
      ...request,
      id,
      companyId,
      invoiceNumber: number,
      amount,
      currency,
      buyer,
      clientAddress,
    });
    await this.database.insert('card_attempts', {
      id,
      ...reference,
      invoiceId,
      amount,
      currency,
      language,
      token: form.token,
      startedAt: this.clock.now(),
      expiresAt: this.clock.after(form.tokenExpireTime * 1000 + GRACE_MS),
      checkAt: this.clock.after(CHECK_MS.open),
    });
    return form.paymentPageUrl;
  }

  /** Each is put off as it is taken, so that replicas do not all ask, and one that fails is asked about again. */
  async takeDue(): Promise<Attempt[]> {
    if (!this.iyzico.isSetUp) return [];
    return this.database.sql<Attempt[]>`
      update card_attempts set check_at = case
        when expires_at > ${this.clock.now()} then ${this.clock.after(CHECK_MS.open)}::timestamptz
        else ${this.clock.after(CHECK_MS.review)}
      end
      where id in (
        select id from card_attempts where check_at <= ${this.clock.now()}
        order by check_at limit ${CHECKS_AT_ONCE} for update skip locked
      )
      returning *`;
  }

  async check(attempt: Attempt): Promise<AttemptState> {
    if (attempt.state === 'paid') return 'paid';
    const { id, companyId, invoiceId, amount, currency } = attempt;
    const answer = await this.iyzico.retrieve(id, attempt.token);
    const payment = typeof answer === 'string' ? undefined : answer;
    const verdict = verdictOn(attempt, answer);

    return this.turns.take(companyId, async () => {
      const [{ state: known }] = await this.database.sql<
        [Attempt]
      >`select state from card_attempts where id = ${id}`;
      // An answer that was on its way for longer must not undo a later one, nor silence undo what was said.
      if (known === 'paid') return known;
      const state = verdict === 'open' ? known : verdict;
      await this.database.update('card_attempts', id, {
        state,
        providerPaymentId: payment?.paymentId,
        transactionId: payment?.itemTransactions[0]?.paymentTransactionId,
        checkAt: this.nextCheckOf(attempt, state),
      });
      if (state === 'mismatch')
        this.log.error({ attemptId: id }, 'A card payment does not match its invoice, and was not booked');
      if (state === 'paid' && payment) {
        const received = {
          invoiceId,
          method: 'card',
          amount,
          currency,
          reference: payment.paymentId,
          paidOn: this.calendar.today(),
        } as const;
        await this.payments.receive(id, companyId, received);
      }
      return state;
    });
  }

  /** After a declined card the payer can try another in the same form. */
  private nextCheckOf({ expiresAt }: Attempt, state: AttemptState): Date | null {
    if (state === 'review') return this.clock.after(CHECK_MS.review);
    if (state !== 'open' && state !== 'declined') return null;
    const closedForMs = this.clock.now().getTime() - Date.parse(expiresAt);
    if (closedForMs > LATE_MS) return null;
    return this.clock.after(closedForMs < 0 ? CHECK_MS.open : CHECK_MS.late);
  }

  /** A payer whose browser never came back would otherwise pay again. */
  private async assertNotPaidAlready(
    { companyId }: PaymentReference,
    invoiceId: string,
    clientAddress: string,
  ): Promise<void> {
    await this.rates.enforce(`card-form:${networkOf(clientAddress)}`, FORMS);
    const unsettled = await this.database.sql<Attempt[]>`
      select * from card_attempts
      where company_id = ${companyId} and invoice_id = ${invoiceId}
        and (state = 'review' or state in ('open', 'declined') and expires_at > ${this.clock.now()})`;
    for (const attempt of unsettled) {
      if ((await this.check(attempt)) === 'review') throw new DomainError('card_under_review');
    }
  }
}
