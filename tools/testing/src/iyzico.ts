import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type Answer, type Received, type Receiver, startReceiver } from './receiver.ts';

const KEYS = { apiKey: 'sample-api-key', secretKey: 'sample-secret-key' };

const Price = z.string().regex(/^\d+\.\d+$/);
const Filled = z.string().min(1);
const Address = z.object({ contactName: Filled, address: Filled, city: Filled, country: Filled });

const Checkout = z.object({
  conversationId: Filled,
  basketId: Filled,
  price: Price,
  paidPrice: Price,
  currency: z.enum(['TRY', 'EUR']),
  callbackUrl: z.url(),
  enabledInstallments: z.tuple([z.literal(1)]),
  buyer: z.object({
    id: Filled,
    name: Filled,
    surname: Filled,
    identityNumber: Filled,
    email: z.email(),
    registrationAddress: Filled,
    city: Filled,
    country: Filled,
    ip: Filled,
  }),
  billingAddress: Address,
  basketItems: z.array(
    z.object({
      id: Filled,
      name: Filled,
      category1: Filled,
      itemType: z.enum(['PHYSICAL', 'VIRTUAL']),
      price: Price,
    }),
  ),
});

/** What became of a form. A test may set any of it, a wrong signature too. */
export interface CardOutcome {
  paymentStatus?: 'SUCCESS' | 'FAILURE';
  fraudStatus?: number;
  paidPrice?: number;
  currency?: string;
  signature?: string;
}

interface Form extends z.infer<typeof Checkout> {
  paymentId: string;
  outcome?: CardOutcome;
  refunded: number;
}

export interface TestIyzico extends Pick<Receiver, 'goDown' | 'comeBack' | typeof Symbol.asyncDispose> {
  /** Billing's settings. */
  readonly env: Record<string, string>;
  /** The amounts that it has refunded, in major units. */
  readonly refunds: number[];
  /** As if the payer had sent the form at this address. Gives its token. */
  readonly pay: (formUrl: string, outcome?: CardOutcome) => string;
  readonly webhookFor: (token: string) => { body: object; headers: Record<string, string> };
  /** It carries the next refund out, and hangs up without a word. */
  readonly loseNextRefundAnswer: () => void;
}

const hmacOf = (text: string): string => createHmac('sha256', KEYS.secretKey).update(text).digest('hex');
const success = (body: object): Answer => ({ status: 200, body: { status: 'success', ...body } });
const failure = (errorCode: string, errorMessage: string): Answer => ({
  status: 200,
  body: { status: 'failure', errorCode, errorMessage },
});

/** iyzico's checkout form as its documents describe it. It checks each request's signature and fields. */
export async function startIyzico(): Promise<TestIyzico> {
  const forms = new Map<string, Form>();
  const refunds: number[] = [];
  let losesAnswer = false;

  function initialize(request: unknown): Answer {
    const { data: checkout, error } = Checkout.safeParse(request);
    if (!checkout) return failure('11', z.prettifyError(error));
    const itemsCents = checkout.basketItems.reduce(
      (sum, { price }) => sum + Math.round(Number(price) * 100),
      0,
    );
    if (itemsCents !== Math.round(Number(checkout.price) * 100))
      return failure('5062', 'The items do not add up to the price');
    const token = randomUUID();
    forms.set(token, { ...checkout, paymentId: String(1001 + forms.size), refunded: 0 });
    const signature = hmacOf(`${checkout.conversationId}:${token}`);
    return success({
      token,
      paymentPageUrl: `${receiver.url}/form?token=${token}`,
      tokenExpireTime: 1800,
      signature,
    });
  }

  function retrieve(request: unknown): Answer {
    const { token, conversationId } = z
      .object({ token: z.string(), conversationId: z.string() })
      .parse(request);
    const form = forms.get(token);
    if (!form?.outcome) return failure('5122', 'No payment was found for this token');
    const { paymentId, basketId, outcome } = form;
    const price = Number(form.price);
    const {
      paymentStatus = 'SUCCESS',
      fraudStatus = 1,
      paidPrice = price,
      currency = form.currency,
    } = outcome;
    if (paymentStatus === 'FAILURE')
      return { status: 200, body: { status: 'failure', errorCode: '10051', paymentStatus } };
    const signature =
      outcome.signature ??
      hmacOf(
        [paymentStatus, paymentId, currency, basketId, conversationId, paidPrice, price, token].join(':'),
      );
    const itemTransactions = [{ paymentTransactionId: `T${paymentId}` }];
    return success({
      paymentStatus,
      paymentId,
      currency,
      basketId,
      conversationId,
      paidPrice,
      price,
      token,
      fraudStatus,
      itemTransactions,
      signature,
    });
  }

  function refund(request: unknown): Answer {
    const { paymentTransactionId, price } = z
      .object({ paymentTransactionId: Filled, price: Price, currency: Filled, ip: Filled })
      .parse(request);
    const form = [...forms.values()].find(
      ({ paymentId, outcome }) => outcome && `T${paymentId}` === paymentTransactionId,
    );
    if (!form || form.refunded + Number(price) > Number(form.price) + 0.001)
      return failure('5093', 'More than can be refunded');
    form.refunded += Number(price);
    refunds.push(Number(price));
    const answer = losesAnswer ? 'hang-up' : success({ paymentTransactionId, price: Number(price) });
    losesAnswer = false;
    return answer;
  }

  /** The hosted page. Its answer sends the browser on with the token, whatever the outcome. */
  function page({ searchParams }: URL): Answer {
    const token = searchParams.get('token') ?? '';
    const form = forms.get(token);
    if (!form) return { status: 404 };
    const choice = searchParams.get('choice');
    if (choice) form.outcome = { paymentStatus: choice === 'pay' ? 'SUCCESS' : 'FAILURE' };
    const field = `<input type="hidden" name="token" value="${token}">`;
    const body = choice
      ? `<form method="post" action="${form.callbackUrl}">${field}</form><script>document.forms[0].submit()</script>`
      : `<h1>${form.price} ${form.currency}</h1><form>${field}<button name="choice" value="pay">Pay</button><button name="choice" value="decline">Decline</button></form>`;
    const html = `<!doctype html><html lang="en"><title>Card stand-in</title><link rel="icon" href="data:,">${body}</html>`;
    return { status: 200, headers: { 'content-type': 'text/html' }, body: Buffer.from(html) };
  }

  const calls: Record<string, (request: unknown) => Answer> = {
    '/payment/iyzipos/checkoutform/initialize/auth/ecom': initialize,
    '/payment/iyzipos/checkoutform/auth/ecom/detail': retrieve,
    '/payment/refund': refund,
  };
  const receiver: Receiver = await startReceiver((request) => {
    const call = calls[request.path];
    if (!call) return page(new URL(request.path, receiver.url));
    return isSigned(request)
      ? call(JSON.parse(request.body.toString()))
      : failure('1000', 'Invalid signature');
  });

  return {
    ...receiver,
    env: {
      IYZICO_URL: receiver.url,
      IYZICO_API_KEY: KEYS.apiKey,
      IYZICO_SECRET_KEY: KEYS.secretKey,
      IYZICO_CURRENCIES: 'TRY,EUR',
    },
    refunds,
    pay(formUrl, outcome = {}) {
      const token = new URL(formUrl).searchParams.get('token') ?? '';
      Object.assign(forms.get(token) ?? {}, { outcome });
      return token;
    },
    webhookFor(token) {
      const { paymentId, conversationId } = forms.get(token) ?? {};
      const body = {
        iyziEventType: 'CHECKOUT_FORM_AUTH',
        iyziPaymentId: Number(paymentId),
        token,
        paymentConversationId: conversationId,
        status: 'SUCCESS',
      };
      return {
        body,
        headers: { 'x-iyz-signature-v3': hmacOf(KEYS.secretKey + Object.values(body).join('')) },
      };
    },
    loseNextRefundAnswer: () => void (losesAnswer = true),
  };
}

function isSigned({ path, headers, body }: Received): boolean {
  const random = String(headers['x-iyzi-rnd']);
  const credentials = `apiKey:${KEYS.apiKey}&randomKey:${random}&signature:${hmacOf(random + path + body.toString())}`;
  return headers.authorization === `IYZWSv2 ${btoa(credentials)}`;
}
