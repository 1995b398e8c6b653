import { Controller, Headers, Redirect } from '@nestjs/common';
import {
  type CardAttempt,
  IYZICO_SIGNATURE_HEADER,
  type Page,
  type PaymentPage,
  type RouteInput,
  routes,
} from '@valvur/contracts';
import { Client, type ClientInfo, DomainError, Input, Route } from '@valvur/kit';
import { AttemptQueries } from './attempt-queries.ts';
import { CardPayments } from './card-payments.ts';
import { Iyzico } from './iyzico.ts';
import { PaymentPages } from './payment-pages.ts';

@Controller()
export class CardController {
  constructor(
    private readonly pages: PaymentPages,
    private readonly cards: CardPayments,
    private readonly attempts: AttemptQueries,
    private readonly iyzico: Iyzico,
  ) {}

  @Route(routes.getPaymentPage)
  page(@Input() { params }: RouteInput<typeof routes.getPaymentPage>): Promise<PaymentPage> {
    return this.pages.of(params.reference);
  }

  @Route(routes.startCardPayment)
  async start(
    @Client() client: ClientInfo,
    @Input() { params, body }: RouteInput<typeof routes.startCardPayment>,
  ): Promise<{ url: string }> {
    return { url: await this.cards.start(params.reference, body, client.address) };
  }

  @Route(routes.takeCardReturn)
  @Redirect()
  async comeBack(@Input() { file }: RouteInput<typeof routes.takeCardReturn>): Promise<{ url: string }> {
    const token = new URLSearchParams(Buffer.from(file).toString()).get('token') ?? '';
    return { url: await this.pages.returnUrlFor(token) };
  }

  @Route(routes.takeCardWebhook)
  async webhook(
    @Input() { body }: RouteInput<typeof routes.takeCardWebhook>,
    @Headers(IYZICO_SIGNATURE_HEADER) signature = '',
  ): Promise<void> {
    if (!this.iyzico.isOwnWebhook(body, signature))
      throw new DomainError('forbidden', 'The signature is wrong');
    const attempt = await this.attempts.withToken(body.token);
    if (attempt) await this.cards.check(attempt);
  }

  @Route(routes.listCardAttempts)
  troubled(@Input() { query }: RouteInput<typeof routes.listCardAttempts>): Promise<Page<CardAttempt>> {
    return this.attempts.listTroubled(query);
  }
}
