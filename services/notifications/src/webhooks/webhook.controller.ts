import { Controller } from '@nestjs/common';
import {
  type Page,
  type RouteInput,
  routes,
  type TestResult,
  type Webhook,
  type WebhookWithSecret,
} from '@valvur/contracts';
import { Caller, Input, type Member, Route } from '@valvur/kit';
import { WebhookService } from './webhook.service.ts';

@Controller()
export class WebhookController {
  constructor(private readonly webhooks: WebhookService) {}

  @Route(routes.listWebhooks)
  list(
    @Caller() { companyId }: Member,
    @Input() { query }: RouteInput<typeof routes.listWebhooks>,
  ): Promise<Page<Webhook>> {
    return this.webhooks.list(companyId, query);
  }

  @Route(routes.createWebhook)
  create(
    @Caller() { companyId }: Member,
    @Input() { body }: RouteInput<typeof routes.createWebhook>,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.create(companyId, body);
  }

  @Route(routes.changeWebhook)
  change(
    @Caller() { companyId }: Member,
    @Input() { params, body }: RouteInput<typeof routes.changeWebhook>,
  ): Promise<Webhook> {
    return this.webhooks.change(companyId, params.id, body);
  }

  @Route(routes.rotateWebhookSecret)
  rotate(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.rotateWebhookSecret>,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.rotateSecret(companyId, params.id);
  }

  @Route(routes.deleteWebhook)
  delete(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.deleteWebhook>,
  ): Promise<void> {
    return this.webhooks.delete(companyId, params.id);
  }

  @Route(routes.testWebhook)
  async test(
    @Caller() { companyId }: Member,
    @Input() { params }: RouteInput<typeof routes.testWebhook>,
  ): Promise<TestResult> {
    return { deliveryIds: await this.webhooks.test(companyId, params.id) };
  }
}
