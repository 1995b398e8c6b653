import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Background, isOutage, Log } from '@valvur/kit';
import { CardPayments } from '../cards/card-payments.ts';
import { UsageWatch } from '../customers/usage.ts';
import { InvoiceQueries } from '../invoices/invoice-queries.ts';
import { Invoicing } from '../invoices/invoicing.ts';
import { SubscriptionQueries } from '../subscriptions/subscription-queries.ts';
import { SubscriptionService } from '../subscriptions/subscription.service.ts';

const RUN_MS = 5 * 60_000;
const CARD_CHECK_MS = 30_000;

/** Does whatever has come due. Every replica runs it, as often as it likes: each step checks again in its company's turn. */
@Injectable()
export class BillingRun implements OnApplicationBootstrap {
  constructor(
    private readonly subscribed: SubscriptionQueries,
    private readonly subscriptions: SubscriptionService,
    private readonly invoices: InvoiceQueries,
    private readonly invoicing: Invoicing,
    private readonly usage: UsageWatch,
    private readonly cards: CardPayments,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.background.repeat('the billing run', RUN_MS, () => this.run());
    this.background.repeat('asking about card payments', CARD_CHECK_MS, () => this.checkCards());
  }

  async run(): Promise<void> {
    await this.each(await this.subscribed.due(), (subscription) => this.subscriptions.renew(subscription));
    await this.each(await this.invoices.toRemindOf(), (invoice) => this.invoicing.remind(invoice));
    const over = (await this.usage.companiesOver()).map((id) => ({ id }));
    await this.each(over, ({ id }) => this.usage.tell(id));
  }

  async checkCards(): Promise<void> {
    await this.each(await this.cards.takeDue(), (attempt) => this.cards.check(attempt));
  }

  /** One customer's fault holds up no other. It is tried again in the next run. */
  private async each<Item extends { id: string }>(
    items: Item[],
    step: (item: Item) => Promise<unknown>,
  ): Promise<void> {
    for (const item of items) {
      try {
        await step(item);
      } catch (error) {
        this.log[isOutage(error) ? 'warn' : 'error'](
          { err: error, id: item.id },
          'A step of the billing run failed',
        );
      }
    }
  }
}
