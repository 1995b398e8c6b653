import type { Payment, RefundState } from '@valvur/contracts';

/** What the refunds in one state add up to. */
export function refundsOf({ refunds }: Pick<Payment, 'refunds'>, state: RefundState): number {
  return refunds.filter((refund) => refund.state === state).reduce((sum, { amount }) => sum + amount, 0);
}

export function refundableOf(payment: Payment): number {
  return payment.amount - refundsOf(payment, 'done') - refundsOf(payment, 'pending');
}
