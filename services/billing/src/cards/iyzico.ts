import { randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import {
  type BillingProfile,
  type Currency,
  type RouteInput,
  routes,
  type StartCardPayment,
} from '@valvur/contracts';
import {
  CONFIG,
  DomainError,
  isConnectionFault,
  outsideFetch,
  type OutsideFetch,
  sameSecret,
} from '@valvur/kit';
import type { BillingConfig } from '../config.ts';
import { causeOf, Form, Outcome, Retrieved } from './iyzico-answers.ts';
import { type Keys, priceOf, requestHeaders, responseSignature, webhookSignature } from './iyzico-signing.ts';

const PATHS = {
  initialize: '/payment/iyzipos/checkoutform/initialize/auth/ecom',
  retrieve: '/payment/iyzipos/checkoutform/auth/ecom/detail',
  refund: '/payment/refund',
};

export interface Checkout extends StartCardPayment {
  id: string;
  companyId: string;
  invoiceNumber: string;
  amount: number;
  currency: Currency;
  buyer: BillingProfile;
  clientAddress: string;
}

interface Refund {
  refundId: string;
  transactionId: string;
  amount: number;
  currency: Currency;
  clientAddress: string;
}

export type RefundAnswer =
  { outcome: 'done' } | { outcome: 'unknown' } | { outcome: 'failed'; cause: string };

/** iyzico's hosted checkout form. No card data passes here. */
@Injectable()
export class Iyzico {
  private readonly fetch: OutsideFetch;

  constructor(@Inject(CONFIG) private readonly config: BillingConfig) {
    // The operator chose its address.
    this.fetch = outsideFetch({ allowPrivate: true, timeoutMs: config.IYZICO_TIMEOUT_MS });
  }

  get isSetUp(): boolean {
    return this.config.IYZICO_API_KEY !== undefined;
  }

  takes(currency: Currency): boolean {
    return this.isSetUp && this.config.IYZICO_CURRENCIES.includes(currency);
  }

  async openForm(checkout: Checkout): Promise<Form> {
    const { id, payer, buyer, currency, invoiceNumber } = checkout;
    const price = priceOf(checkout.amount);
    const place = {
      city: buyer.city,
      country: new Intl.DisplayNames('en', { type: 'region' }).of(buyer.country),
    };
    const address = { contactName: buyer.legalName, address: buyer.address, ...place };
    const { phone, ...person } = payer;
    const answer = await this.ask(PATHS.initialize, {
      locale: checkout.language,
      conversationId: id,
      basketId: id,
      price,
      paidPrice: price,
      currency,
      callbackUrl: new URL(routes.takeCardReturn.path, this.config.PUBLIC_URL).href,
      // Instalments could raise the amount that is charged.
      enabledInstallments: [1],
      buyer: {
        id: checkout.companyId,
        ...person,
        gsmNumber: phone.replaceAll(/[^\d+]/g, ''),
        registrationAddress: buyer.address,
        ...place,
        ip: checkout.clientAddress,
      },
      billingAddress: address,
      shippingAddress: address,
      basketItems: [
        { id: checkout.invoiceId, name: invoiceNumber, category1: 'Monitoring', itemType: 'VIRTUAL', price },
      ],
    });
    if (answer.status !== 'success') throw new DomainError('provider_refused', causeOf(answer));
    const form = Form.parse(answer);
    this.assertSigned(form.signature, [id, form.token]);
    return form;
  }

  /** Only what iyzico has signed. `failed` is a card that it declined, and `none` that it knows of no payment yet. */
  async retrieve(attemptId: string, token: string): Promise<Retrieved | 'failed' | 'none'> {
    const answer = await this.ask(PATHS.retrieve, { conversationId: attemptId, token });
    if (answer['paymentStatus'] === 'FAILURE') return 'failed';
    if (answer.status !== 'success' || answer['paymentStatus'] !== 'SUCCESS') return 'none';
    const payment = Retrieved.parse(answer);
    const { paymentStatus, paymentId, currency, basketId, paidPrice, price } = payment;
    this.assertSigned(payment.signature, [
      paymentStatus,
      paymentId,
      currency,
      basketId,
      attemptId,
      paidPrice,
      price,
      token,
    ]);
    return payment;
  }

  async refund({ refundId, transactionId, amount, currency, clientAddress }: Refund): Promise<RefundAnswer> {
    const request = {
      conversationId: refundId,
      paymentTransactionId: transactionId,
      price: priceOf(amount),
      currency,
      ip: clientAddress,
    };
    try {
      const answer = await this.post(PATHS.refund, request);
      return answer.status === 'success'
        ? { outcome: 'done' }
        : { outcome: 'failed', cause: causeOf(answer) };
    } catch (error) {
      const wasNotSent =
        error instanceof Error && error.cause instanceof Error && isConnectionFault(error.cause);
      return wasNotSent
        ? { outcome: 'failed', cause: 'iyzico could not be reached' }
        : { outcome: 'unknown' };
    }
  }

  isOwnWebhook(body: RouteInput<typeof routes.takeCardWebhook>['body'], signature: string): boolean {
    if (!this.isSetUp) return false;
    const { iyziEventType, iyziPaymentId, token, paymentConversationId, status } = body;
    return sameSecret(
      signature,
      webhookSignature(this.keys.secretKey, [
        iyziEventType,
        iyziPaymentId,
        token,
        paymentConversationId,
        status,
      ]),
    );
  }

  private assertSigned(signature: string, values: (string | number)[]): void {
    if (!sameSecret(signature, responseSignature(this.keys.secretKey, values)))
      throw new Error("iyzico's answer has a wrong signature");
  }

  /** For what may be asked again. */
  private async ask(path: string, request: object): Promise<Outcome> {
    try {
      return await this.post(path, request);
    } catch (error) {
      throw error instanceof DomainError
        ? error
        : new DomainError('unavailable', 'The card provider did not answer');
    }
  }

  private async post(path: string, request: object): Promise<Outcome> {
    const body = JSON.stringify(request);
    const headers = requestHeaders(this.keys, randomBytes(16).toString('hex'), path, body);
    const response = await this.fetch(new URL(path, this.config.IYZICO_URL), { headers, body });
    return Outcome.parse(await response.json());
  }

  private get keys(): Keys {
    const { IYZICO_API_KEY: apiKey, IYZICO_SECRET_KEY: secretKey } = this.config;
    if (!apiKey || !secretKey) throw new DomainError('cards_not_taken');
    return { apiKey, secretKey };
  }
}
