import { Controller } from '@nestjs/common';
import { type Delivery, type Page, type RouteInput, routes } from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { DeliveryService } from './delivery.service.ts';

@Controller()
export class DeliveryController {
  constructor(private readonly deliveries: DeliveryService) {}

  @Route(routes.listDeliveries)
  list(
    @Caller() caller: Member,
    @Input() { query }: RouteInput<typeof routes.listDeliveries>,
  ): Promise<Page<Delivery>> {
    return this.deliveries.list(caller, query);
  }
}
