import {
  type EventOf,
  paymentEvents,
  PaymentReceived,
  RefundSettled,
  RefundStarted,
  type RefundState,
} from '@valvur/contracts';
import { type Decider, DomainError, invalidField } from '@valvur/kit';

export type Received = EventOf<typeof PaymentReceived>['data'];

interface PaymentStanding {
  amount: number;
  refunds: ReadonlyMap<string, { amount: number; state: RefundState }>;
}

type PaymentCommand =
  | { type: 'Receive'; received: Received }
  | { type: 'StartRefund'; refundId: string; amount: number }
  | { type: 'SettleRefund'; refundId: string; state: 'done' | 'failed'; on: string };

export const paymentDecider: Decider<
  PaymentStanding | undefined,
  PaymentCommand,
  (typeof paymentEvents)[number]
> = {
  events: paymentEvents,
  initialState: undefined,

  evolve(payment, { type, data }) {
    if (type === PaymentReceived.type) return { amount: data.amount, refunds: new Map() };
    if (!payment) return undefined;
    const refund =
      type === RefundStarted.type
        ? ({ amount: data.amount, state: 'pending' } as const)
        : { amount: payment.refunds.get(data.refundId)?.amount ?? 0, state: data.state };
    return { ...payment, refunds: new Map(payment.refunds).set(data.refundId, refund) };
  },

  decide(command, payment) {
    if (command.type === 'Receive')
      return payment ? [] : [{ type: PaymentReceived.type, data: command.received }];
    if (!payment) throw new DomainError('payment_not_found');
    const { refundId } = command;
    const known = payment.refunds.get(refundId);

    if (command.type === 'SettleRefund') {
      if (!known) throw new DomainError('payment_not_found', 'It has no such refund');
      if (known.state === command.state) return [];
      if (known.state !== 'pending')
        throw new DomainError('already_recorded', `The refund is ${known.state}`);
      return [{ type: RefundSettled.type, data: { refundId, state: command.state, on: command.on } }];
    }

    if (known && known.amount !== command.amount)
      throw new DomainError('already_recorded', 'This refund had another amount');
    if (known) return [];
    const refunds = [...payment.refunds.values()];
    if (refunds.some(({ state }) => state === 'pending')) throw new DomainError('refund_pending');
    const left = refunds.reduce(
      (rest, { state, amount }) => (state === 'done' ? rest - amount : rest),
      payment.amount,
    );
    if (command.amount > left) throw invalidField('amount', `${left} is left to refund`);
    return [{ type: RefundStarted.type, data: { refundId, amount: command.amount } }];
  },
};
