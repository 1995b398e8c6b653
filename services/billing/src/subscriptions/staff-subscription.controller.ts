import { Controller } from '@nestjs/common';
import {
  type Page,
  type QuantityChange,
  type RouteInput,
  routes,
  type Subscription,
} from '@valvur/contracts';
import { Input, Route } from '@valvur/kit';
import { SubscriptionQueries } from './subscription-queries.ts';
import { SubscriptionService } from './subscription.service.ts';

@Controller()
export class StaffSubscriptionController {
  constructor(
    private readonly subscriptions: SubscriptionService,
    private readonly queries: SubscriptionQueries,
  ) {}

  @Route(routes.listAllSubscriptions)
  list(@Input() { query }: RouteInput<typeof routes.listAllSubscriptions>): Promise<Page<Subscription>> {
    return this.queries.list(query, query.companyId);
  }

  @Route(routes.previewAnyQuantities)
  async preview(
    @Input() { params, body }: RouteInput<typeof routes.previewAnyQuantities>,
  ): Promise<QuantityChange> {
    return this.subscriptions.preview(await this.queries.get(params.id, undefined), body);
  }

  @Route(routes.changeAnyQuantities)
  async change(
    @Input() { params, body }: RouteInput<typeof routes.changeAnyQuantities>,
  ): Promise<Subscription> {
    return this.subscriptions.changeQuantities(await this.queries.get(params.id, undefined), body);
  }

  @Route(routes.cancelAnySubscription)
  async cancel(
    @Input() { params, body }: RouteInput<typeof routes.cancelAnySubscription>,
  ): Promise<Subscription> {
    return this.subscriptions.cancel(await this.queries.get(params.id, undefined), body);
  }

  @Route(routes.resumeAnySubscription)
  async resume(@Input() { params }: RouteInput<typeof routes.resumeAnySubscription>): Promise<Subscription> {
    return this.subscriptions.resume(await this.queries.get(params.id, undefined));
  }
}
