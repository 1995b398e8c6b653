import { Inject, Injectable } from '@nestjs/common';
import type {
  ChangeWebhook,
  CreateWebhook,
  NamedQuery,
  Page,
  Webhook,
  WebhookWithSecret,
} from '@valvur/contracts';
import { CONFIG, Database, DomainError, EventStore, listPage, newId, type SqlFragment } from '@valvur/kit';
import { assertAllowed } from '../channels/allowed-urls.ts';
import type { NotificationsConfig } from '../config.ts';
import { Messages } from '../deliveries/messages.ts';
import { Outbox } from '../deliveries/outbox.ts';
import { assertRoomIn, BY_NAME } from '../directory/company-lists.ts';
import { ScenarioService } from '../scenarios/scenario.service.ts';
import { webhookDecider } from './webhook.decider.ts';
import { WebhookSecrets } from './webhook-secrets.ts';

@Injectable()
export class WebhookService {
  constructor(
    @Inject(CONFIG) private readonly config: NotificationsConfig,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly secrets: WebhookSecrets,
    private readonly scenarios: ScenarioService,
    private readonly messages: Messages,
    private readonly outbox: Outbox,
  ) {}

  async create(companyId: string, { url, ...details }: CreateWebhook): Promise<WebhookWithSecret> {
    const id = newId();
    const facts = { ...details, host: this.hostOf(url), active: true };
    return this.database.transaction(async () => {
      await assertRoomIn(this.database, 'webhooks', companyId);
      await this.store.execute(webhookDecider, { id, companyId }, { type: 'Add', facts });
      return { ...(await this.get(companyId, id)), secret: await this.secrets.create(id, url) };
    });
  }

  async change(companyId: string, id: string, { url, ...details }: ChangeWebhook): Promise<Webhook> {
    const facts = { ...details, host: url && this.hostOf(url) };
    return this.database.transaction(async () => {
      await this.store.execute(webhookDecider, { id, companyId }, { type: 'Change', facts });
      if (url) await this.secrets.move(id, url);
      return this.get(companyId, id);
    });
  }

  rotateSecret(companyId: string, id: string): Promise<WebhookWithSecret> {
    return this.database.transaction(async () => {
      await this.store.execute(webhookDecider, { id, companyId }, { type: 'RotateSecret' });
      return { ...(await this.get(companyId, id)), secret: await this.secrets.rotate(id) };
    });
  }

  delete(companyId: string, id: string): Promise<void> {
    return this.messages.inTurn(companyId, async () => {
      await this.store.execute(webhookDecider, { id, companyId }, { type: 'Delete' });
      await this.scenarios.dropRecipient(companyId, id);
      await this.secrets.erase(id);
    });
  }

  async test(companyId: string, id: string): Promise<string[]> {
    await this.get(companyId, id);
    return this.outbox.postTests(companyId, [{ target: { type: 'webhook', id }, channel: 'webhook' }]);
  }

  list(companyId: string, query: NamedQuery): Promise<Page<Webhook>> {
    return listPage<Webhook>(this.database.sql, query, this.webhooksOf(companyId), BY_NAME);
  }

  private async get(companyId: string, id: string): Promise<Webhook> {
    const [webhook] = await this.database.sql<Webhook[]>`${this.webhooksOf(companyId)} and id = ${id}`;
    if (!webhook) throw new DomainError('webhook_not_found');
    return webhook;
  }

  private hostOf(url: string): string {
    assertAllowed(url, 'url', this.config);
    return new URL(url).host;
  }

  private webhooksOf(companyId: string): SqlFragment {
    return this.database.sql`
      select id, name, host, format, language, active, created_at from webhooks where company_id = ${companyId}`;
  }
}
