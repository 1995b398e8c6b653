import { z } from 'zod';
import { EmailAddress, Id, IdParams, Instant, Language, line, Name } from '../common/values.ts';
import { RequestDemo } from '../content/demo-requests.ts';
import { Search, sortBy } from '../http/list-query.ts';
import { PageQuery, pageOf } from '../http/page.ts';
import { defineRoute } from '../http/route.ts';
import { Amount, CurrencyCode, Day } from './values.ts';

export const PaymentMethod = z.enum(['card', 'transfer']);
export type PaymentMethod = z.infer<typeof PaymentMethod>;

export const RefundState = z
  .enum(['pending', 'done', 'failed'])
  .describe("`pending`: the provider's answer was lost. Look in its panel, and say what happened");
export type RefundState = z.infer<typeof RefundState>;

export const Payment = z
  .object({
    id: Id,
    companyId: Id,
    companyName: z.string(),
    invoiceId: Id,
    invoiceNumber: z.string(),
    method: PaymentMethod,
    amount: Amount,
    currency: CurrencyCode,
    reference: z.string().describe("The bank's, or the card provider's payment id"),
    paidOn: Day,
    refunds: z.array(z.object({ id: Id, amount: Amount, state: RefundState, at: Instant })),
  })
  .meta({ id: 'Payment' });
export type Payment = z.infer<typeof Payment>;

export const PaymentQuery = PageQuery.extend({
  method: PaymentMethod.optional(),
  currency: CurrencyCode.optional(),
  search: Search,
  sort: sortBy(['id', 'companyName'], '-id').describe('`id` is the order in which they were recorded'),
});
export type PaymentQuery = z.infer<typeof PaymentQuery>;

export const ConfirmTransfer = z.strictObject({
  invoiceId: Id,
  amount: Amount.min(1).max(1e15),
  paidOn: Day,
  reference: line(100).min(1).describe('The same one cannot be confirmed twice for an invoice'),
});
export type ConfirmTransfer = z.infer<typeof ConfirmTransfer>;

const ID_LENGTH = 36;

/** `<company id>-<subscription id>`. Each id has hyphens of its own, so it is cut by length. */
export const PaymentReference = z
  .string()
  .length(2 * ID_LENGTH + 1)
  .refine((text) => text[ID_LENGTH] === '-')
  .transform((text) => ({ companyId: text.slice(0, ID_LENGTH), subscriptionId: text.slice(ID_LENGTH + 1) }))
  .pipe(z.object({ companyId: Id, subscriptionId: Id }));
export type PaymentReference = z.infer<typeof PaymentReference>;

export function paymentPathOf({ companyId, subscriptionId }: PaymentReference): string {
  return `/payment/${companyId}-${subscriptionId}`;
}

export const PaymentPage = z.object({
  sellerName: z.string(),
  buyerName: z.string(),
  currency: CurrencyCode,
  invoices: z
    .array(
      z.object({
        id: Id,
        number: z.string(),
        dueOn: Day,
        overdue: z.boolean(),
        balance: Amount,
        cardPending: z.boolean().describe('A card payment is under review'),
      }),
    )
    .describe('Those with something to pay, oldest first'),
  bank: z.object({ name: z.string(), iban: z.string() }).nullable(),
  takesCards: z.boolean(),
  sample: z.boolean().describe("The seller's details have not been filled in"),
});
export type PaymentPage = z.infer<typeof PaymentPage>;

export const StartCardPayment = z.strictObject({
  invoiceId: Id,
  language: Language,
  payer: z
    .strictObject({
      name: Name,
      surname: Name,
      identityNumber: line(50).min(5).describe('A Turkish identity number, or a passport number'),
      email: EmailAddress,
      phone: RequestDemo.shape.phone,
    })
    .describe('The provider requires it. It is passed on, and not kept'),
});
export type StartCardPayment = z.infer<typeof StartCardPayment>;

/** The `?result=` with which the provider's return leads back to the payment page. */
export const CardResult = z.enum(['paid', 'pending', 'failed']);
export type CardResult = z.infer<typeof CardResult>;

export const CardAttempt = z.object({
  id: Id,
  companyName: z.string(),
  invoiceNumber: z.string(),
  amount: Amount,
  currency: CurrencyCode,
  state: z
    .enum(['review', 'mismatch'])
    .describe('`mismatch`: the provider took another amount or currency, so nothing was booked'),
  providerPaymentId: z.string(),
  startedAt: Instant,
});
export type CardAttempt = z.infer<typeof CardAttempt>;

export const IYZICO_SIGNATURE_HEADER = 'x-iyz-signature-v3';

const open = { service: 'billing', access: 'public' } as const;
const staff = { service: 'billing', access: 'staff' } as const;
const byReference = { ...open, params: z.object({ reference: PaymentReference }) } as const;

export const paymentRoutes = {
  getPaymentPage: defineRoute({
    ...byReference,
    method: 'GET',
    path: '/api/v1/pay/{reference}',
    summary: 'Read what there is to pay for a subscription, and how',
    response: PaymentPage,
  }),
  startCardPayment: defineRoute({
    ...byReference,
    method: 'POST',
    path: '/api/v1/pay/{reference}/card',
    summary: "Get the address of the provider's form, for an invoice's balance",
    body: StartCardPayment,
    response: z.object({ url: z.string() }),
  }),
  takeCardReturn: defineRoute({
    ...open,
    method: 'POST',
    path: '/api/v1/iyzico/return',
    summary: "Take the browser back from iyzico's form. Only what iyzico then tells us counts",
    upload: { maxBytes: 4096, mediaType: 'application/x-www-form-urlencoded' },
    status: 302,
  }),
  takeCardWebhook: defineRoute({
    ...open,
    method: 'POST',
    path: '/api/v1/iyzico/webhook',
    summary: "Take iyzico's signed notice, as a cue to ask it about a payment",
    body: z.object({
      iyziEventType: z.string(),
      iyziPaymentId: z.union([z.string(), z.number()]).nullish(),
      token: line(200).default(''),
      paymentConversationId: z.string().nullish(),
      status: z.string(),
    }),
    status: 204,
  }),

  listPayments: defineRoute({
    service: 'billing',
    method: 'GET',
    path: '/api/v1/payments',
    summary: "List the company's payments",
    access: 'billing:manage',
    query: PaymentQuery,
    response: pageOf(Payment),
  }),
  listAllPayments: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/payments',
    summary: "List every company's payments",
    query: PaymentQuery.extend({ companyId: Id.optional() }),
    response: pageOf(Payment),
  }),
  confirmTransfer: defineRoute({
    ...staff,
    method: 'POST',
    path: '/api/v1/admin/payments',
    summary: "Confirm that a bank transfer has arrived, in the invoice's currency",
    body: ConfirmTransfer,
    status: 201,
    response: Payment,
  }),
  refundPayment: defineRoute({
    ...staff,
    method: 'PUT',
    path: '/api/v1/admin/payments/{id}/refunds/{refundId}',
    summary:
      "Refund a card, or record a transfer's refund. The caller makes up its id, so a repeat refunds nothing more",
    params: IdParams.extend({ refundId: Id }),
    body: z.strictObject({ amount: Amount.min(1) }),
    response: Payment,
  }),
  settleRefund: defineRoute({
    ...staff,
    method: 'PATCH',
    path: '/api/v1/admin/payments/{id}/refunds/{refundId}',
    summary: 'Say what became of a pending refund',
    params: IdParams.extend({ refundId: Id }),
    body: z.strictObject({ state: RefundState.exclude(['pending']) }),
    response: Payment,
  }),
  listCardAttempts: defineRoute({
    ...staff,
    method: 'GET',
    path: '/api/v1/admin/card-attempts',
    summary: 'List card payments that are under review or did not match, newest first',
    query: PageQuery,
    response: pageOf(CardAttempt),
  }),
};
