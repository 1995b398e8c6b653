import { Controller } from '@nestjs/common';
import { type Page, type Payment, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Client, type ClientInfo, Input, type Member, Route } from '@valvur/kit';
import { Payments } from './payments.ts';
import { Refunds } from './refunds.ts';

@Controller()
export class PaymentController {
  constructor(
    private readonly payments: Payments,
    private readonly refunds: Refunds,
  ) {}

  @Route(routes.listPayments)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listPayments>,
  ): Promise<Page<Payment>> {
    return this.payments.list(query, companyId);
  }

  @Route(routes.listAllPayments)
  listAll(@Input() { query }: RouteInput<typeof routes.listAllPayments>): Promise<Page<Payment>> {
    return this.payments.list(query, query.companyId);
  }

  @Route(routes.confirmTransfer)
  confirm(@Input() { body }: RouteInput<typeof routes.confirmTransfer>): Promise<Payment> {
    return this.payments.confirmTransfer(body);
  }

  @Route(routes.refundPayment)
  refund(
    @Client() client: ClientInfo,
    @Input() { params, body }: RouteInput<typeof routes.refundPayment>,
  ): Promise<Payment> {
    return this.refunds.refund(params.id, params.refundId, body.amount, client.address);
  }

  @Route(routes.settleRefund)
  settle(@Input() { params, body }: RouteInput<typeof routes.settleRefund>): Promise<Payment> {
    return this.refunds.settleByHand(params.id, params.refundId, body.state);
  }
}
