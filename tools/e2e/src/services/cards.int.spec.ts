import { BillingRun } from '@valvur/billing';
import { type CardOutcome, startIyzico, type TestIyzico } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Billing, startBilling } from '../test/start-billing.ts';

const PAYER = {
  name: 'Sample',
  surname: 'Payer',
  identityNumber: '11111111111',
  email: 'payer@clinic.example',
  phone: '+90 555 000 00 00',
};

let iyzico: TestIyzico;
let billing: Billing;
let customer: Awaited<ReturnType<Billing['subscribed']>>;
beforeAll(async () => {
  iyzico = await startIyzico();
  billing = await startBilling(iyzico.env);
  // A morning, so that the hours that pass here stay in one day.
  billing.turnTo('2035-03-01');
  customer = await billing.subscribed('rental_monthly');
});
afterAll(async () => {
  await billing.stop();
  await iyzico.goDown();
});

let sensors = 10;

/** A fresh invoice of 120 TRY, for one more sensor, with the provider's form open. */
async function openForm() {
  await customer.owner.ok('PUT', `${customer.path}/quantities`, { gateway: 2, sensor: ++sensors });
  const { id } = (await customer.invoices()).at(-1);
  const start = () =>
    billing.visitor.call(
      'POST',
      `${customer.payPath}/card`,
      { invoiceId: id, language: 'en', payer: PAYER },
      { 'x-valvur-client': `192.0.2.${sensors}` },
    );
  const { url } = (await start()).body;
  return {
    id,
    start,
    pay: (outcome?: CardOutcome) => iyzico.pay(url, outcome),
    token: new URL(url).searchParams.get('token')!,
    invoice: async () => (await customer.invoices()).find((invoice: { id: string }) => invoice.id === id),
    payments: async () =>
      (await customer.owner.list('payments')).filter(
        ({ invoiceId }: { invoiceId: string }) => invoiceId === id,
      ),
  };
}

async function comeBack(token: string) {
  const { headers } = await billing.visitor.call('POST', 'iyzico/return', new Blob([`token=${token}`]));
  return headers.get('location')?.split('?result=')[1];
}
function sendWebhook(token: string, forged = {}) {
  const { body, headers } = iyzico.webhookFor(token);
  return billing.visitor.call('POST', 'iyzico/webhook', body, { ...headers, ...forged });
}
function minutesPass(minutes: number) {
  billing.rig.clock.time += minutes * 60_000;
  return billing.running.billing.app.get(BillingRun).checkCards();
}

describe('a card payment', () => {
  it('is booked once, however often and in whatever order it is announced', async () => {
    const form = await openForm();
    expect(await comeBack(form.token)).toBe('pending');
    await sendWebhook(form.token);
    expect(await form.payments()).toEqual([]);

    form.pay();
    const [result] = await Promise.all([
      comeBack(form.token),
      sendWebhook(form.token),
      sendWebhook(form.token),
      minutesPass(1),
    ]);

    expect(result).toBe('paid');
    expect(await form.payments()).toMatchObject([{ method: 'card', amount: 12_000 }]);
    expect(await form.invoice()).toMatchObject({ state: 'paid' });
    expect((await form.start()).body.code).toBe('nothing_to_pay');
    const { sql } = billing.running.billing.database;
    expect(
      await sql`select from card_attempts as kept where kept::text like ${`%${PAYER.identityNumber}%`}`,
    ).toHaveLength(0);
  });

  it('is found with no callback at all, after a declined card and an outage of the provider', async () => {
    const form = await openForm();
    expect(await comeBack(form.pay({ paymentStatus: 'FAILURE' }))).toBe('failed');
    form.pay();
    await iyzico.goDown();
    await minutesPass(45);
    expect(await comeBack(form.token)).toBe('pending');
    expect((await form.start()).status).toBe(503);
    await iyzico.comeBack();

    await minutesPass(30);

    await expect.poll(form.invoice).toMatchObject({ state: 'paid' });
  });

  it.each([
    [{ signature: 'forged' }, 'pending'],
    [{ paidPrice: 119.99 }, 'pending'],
    [{ currency: 'EUR' }, 'pending'],
    [{ fraudStatus: -1 }, 'failed'],
  ])('is not booked with %j', async (outcome, result) => {
    const form = await openForm();

    expect(await comeBack(form.pay(outcome))).toBe(result);

    expect(await form.payments()).toEqual([]);
  });

  it("waits for the provider's review, and shows staff what did not match", async () => {
    const form = await openForm();
    await comeBack(form.pay({ fraudStatus: 0 }));
    expect((await billing.visitor.ok('GET', customer.payPath)).invoices.at(-1)).toMatchObject({
      id: form.id,
      cardPending: true,
    });
    expect(await billing.staff.list('admin/card-attempts')).toMatchObject([
      { state: 'review' },
      { state: 'mismatch' },
      { state: 'mismatch' },
    ]);
    expect((await form.start()).body.code).toBe('card_under_review');

    form.pay();
    await minutesPass(15);

    await expect.poll(form.invoice).toMatchObject({ state: 'paid' });
  });

  it('is not started again for an invoice whose form was paid without a word to us', async () => {
    const form = await openForm();

    form.pay();

    expect((await form.start()).body.code).toBe('nothing_to_pay');
  });

  it('takes no forged webhook, unknown token or mixed-up address', async () => {
    const form = await openForm();
    const other = await billing.owner('other@clinic.example');

    expect((await sendWebhook(form.pay(), { 'x-iyz-signature-v3': 'forged' })).status).toBe(403);

    expect(await form.payments()).toEqual([]);
    for (const token of ['unknown', '%00']) expect(await comeBack(token)).toBeUndefined();
    for (const reference of [
      `${other.companyId}-${customer.id}`,
      customer.id,
      `${customer.owner.companyId}_${customer.id}`,
    ])
      expect((await billing.visitor.call('GET', `pay/${reference}`)).status).toBe(404);
  });
});

describe('a refund', () => {
  it('of an addition that was taken away again uses up the credit that it earned', async () => {
    const { id } = await openForm();
    expect(
      await customer.owner.ok('PUT', `${customer.path}/quantities`, { gateway: 2, sensor: --sensors }),
    ).toMatchObject({ credit: 10_000 });

    await billing.staff.ok('POST', `admin/invoices/${id}/credit-notes`, { reason: 'A mistake' });

    expect(await customer.owner.list('subscriptions')).toMatchObject([{ credit: 0 }]);
  });

  it('is asked for once, and waits for staff if its answer is lost', async () => {
    const form = await openForm();
    await comeBack(form.pay());
    const [{ id }] = await form.payments();
    const [first, second] = [crypto.randomUUID(), crypto.randomUUID()];
    const refund = (refundId: string, amount: number) =>
      billing.staff.call('PUT', `admin/payments/${id}/refunds/${refundId}`, { amount });

    await Promise.all([refund(first, 2_050), refund(first, 2_050)]);
    expect((await refund(second, 9_951)).status).toBe(400);
    iyzico.loseNextRefundAnswer();
    await refund(second, 9_950);

    expect((await refund(second, 9_950)).body.refunds).toContainEqual(
      expect.objectContaining({ id: second, state: 'pending' }),
    );
    expect((await refund(crypto.randomUUID(), 1)).body.code).toBe('refund_pending');
    expect(iyzico.refunds).toEqual([20.5, 99.5]);
    const tooSoon = await billing.staff.call('PATCH', `admin/payments/${id}/refunds/${second}`, {
      state: 'failed',
    });
    expect(tooSoon.status).toBe(409);
    await minutesPass(1);
    await billing.staff.ok('PATCH', `admin/payments/${id}/refunds/${second}`, { state: 'done' });
    await billing.staff.ok('POST', `admin/invoices/${form.id}/credit-notes`, { reason: 'Returned' });
    expect(await form.invoice()).toMatchObject({ state: 'credited', paid: 0, balance: 0 });

    const { number } = await form.invoice();
    await expect
      .poll(() => billing.staff.list('admin/audit?type=billing.payment.refund-settled'))
      .toContainEqual(expect.objectContaining({ targetId: id, targetLabel: number }));
  });
});
