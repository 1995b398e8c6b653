import { Controller } from '@nestjs/common';
import {
  type Page,
  type QuantityChange,
  type RouteInput,
  routes,
  type Subscription,
} from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { SubscriptionQueries } from './subscription-queries.ts';
import { SubscriptionService } from './subscription.service.ts';

@Controller()
export class SubscriptionController {
  constructor(
    private readonly subscriptions: SubscriptionService,
    private readonly queries: SubscriptionQueries,
  ) {}

  @Route(routes.listSubscriptions)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listSubscriptions>,
  ): Promise<Page<Subscription>> {
    return this.queries.list(query, companyId);
  }

  @Route(routes.previewQuantities)
  async preview(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.previewQuantities>,
  ): Promise<QuantityChange> {
    return this.subscriptions.preview(await this.queries.get(params.id, companyId), body);
  }

  @Route(routes.changeQuantities)
  async change(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.changeQuantities>,
  ): Promise<Subscription> {
    return this.subscriptions.changeQuantities(await this.queries.get(params.id, companyId), body);
  }

  @Route(routes.cancelSubscription)
  async cancel(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.cancelSubscription>,
  ): Promise<Subscription> {
    return this.subscriptions.cancel(await this.queries.get(params.id, companyId), { waiveTerm: false });
  }

  @Route(routes.resumeSubscription)
  async resume(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.resumeSubscription>,
  ): Promise<Subscription> {
    return this.subscriptions.resume(await this.queries.get(params.id, companyId));
  }
}
