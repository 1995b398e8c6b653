import { Controller } from '@nestjs/common';
import { type Delivery, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { DeliveryRecord } from './delivery-record.ts';

@Controller()
export class DeliveryController {
  constructor(private readonly record: DeliveryRecord) {}

  @Route(routes.listDeliveries)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listDeliveries>,
  ): Promise<Page<Delivery>> {
    return this.record.list(caller, query);
  }

  @Route(routes.retryDelivery)
  retry(
    @Caller() caller: Member,
    @Input() { params }: RouteInput<typeof routes.retryDelivery>,
  ): Promise<Delivery> {
    return this.record.retry(caller, params.id);
  }
}
