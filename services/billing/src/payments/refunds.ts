import { Inject, Injectable } from '@nestjs/common';
import type { Payment } from '@valvur/contracts';
import { Clock, CONFIG, Database, DomainError, EventStore } from '@valvur/kit';
import { Calendar } from '../calendar/calendar.ts';
import { Iyzico } from '../cards/iyzico.ts';
import type { BillingConfig } from '../config.ts';
import { CompanyTurns } from '../customers/company-turns.ts';
import { paymentDecider } from './payment.decider.ts';
import { Payments } from './payments.ts';

@Injectable()
export class Refunds {
  constructor(
    @Inject(CONFIG) private readonly config: BillingConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly turns: CompanyTurns,
    private readonly payments: Payments,
    private readonly iyzico: Iyzico,
    private readonly calendar: Calendar,
    private readonly clock: Clock,
  ) {}

  /**
   * The refund is recorded before iyzico is asked, and asked for only by whoever recorded it. iyzico cannot tell a
   * repeat, so if its answer is lost the refund stays pending until staff have looked.
   */
  async refund(paymentId: string, refundId: string, amount: number, clientAddress: string): Promise<Payment> {
    const payment = await this.payments.get(paymentId);
    const isCard = payment.method === 'card';
    if (isCard && !this.iyzico.isSetUp) throw new DomainError('cards_not_taken');
    const isNew = await this.turns.take(payment.companyId, async () => {
      const events = await this.store.execute(paymentDecider, payment, {
        type: 'StartRefund',
        refundId,
        amount,
      });
      if (!isCard) await this.settle(paymentId, refundId, 'done');
      return events.length > 0;
    });
    if (payment.refunds.some(({ id, state }) => id === refundId && state === 'failed'))
      throw new DomainError('provider_refused', 'This refund failed earlier; start another');
    if (!isCard || !isNew) return this.payments.get(paymentId);

    const [{ transactionId }] = await this.database.sql<[{ transactionId: string }]>`
      select transaction_id from card_attempts where id = ${paymentId}`;
    const answer = await this.iyzico.refund({
      refundId,
      transactionId,
      amount,
      currency: payment.currency,
      clientAddress,
    });
    if (answer.outcome === 'unknown') return this.payments.get(paymentId);
    const settled = await this.settle(paymentId, refundId, answer.outcome);
    if (answer.outcome === 'failed') throw new DomainError('provider_refused', answer.cause);
    return settled;
  }

  /** While iyzico may still be answering, a refund cannot be called failed: it could then be made twice. */
  async settleByHand(paymentId: string, refundId: string, state: 'done' | 'failed'): Promise<Payment> {
    const askedAt = (await this.payments.get(paymentId)).refunds.find(({ id }) => id === refundId)?.at;
    const mayBeAnswered = askedAt && new Date(askedAt) > this.clock.after(-2 * this.config.IYZICO_TIMEOUT_MS);
    if (state === 'failed' && mayBeAnswered)
      throw new DomainError('concurrent_change', 'The provider may still answer; try again in a minute');
    return this.settle(paymentId, refundId, state);
  }

  private async settle(paymentId: string, refundId: string, state: 'done' | 'failed'): Promise<Payment> {
    const payment = await this.payments.get(paymentId);
    await this.turns.take(payment.companyId, () =>
      this.store.execute(paymentDecider, payment, {
        type: 'SettleRefund',
        refundId,
        state,
        on: this.calendar.today(),
      }),
    );
    return this.payments.get(paymentId);
  }
}
