import { BillingRun } from '@valvur/billing';
import { type Invoice, Revenue } from '@valvur/contracts';
import { EventFeeds, ReadModels } from '@valvur/kit';
import { pagesOfPdf } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Billing, startBilling } from '../test/start-billing.ts';

// The sample prices, for 2 gateways and 10 sensors: 2,000 TRY a month, or 760 EUR to buy and 110 EUR a year to maintain.
// The calendar only moves on. 2036 is a leap year.

let billing: Billing;
let staff: Billing['staff'];
beforeAll(async () => {
  billing = await startBilling();
  staff = billing.staff;
});
afterAll(() => billing.stop());

const totalOf = (invoices: Invoice[]) => invoices.reduce((sum, { total }) => sum + total, 0);
const subjectsTo = async (address: string) => (await billing.mailTo(address)).map(({ subject }) => subject);

describe('what is in use', () => {
  it('is shown beside what is contracted, told once, and never charged', async () => {
    const { owner, invoices } = await billing.subscribed('rental_monthly');
    const site = await owner.ok('POST', 'sites', { name: 'Ward', timeZone: 'UTC' });
    const records = Array.from({ length: 12 }, (_, n) => ({ n: `probe${n}`, u: 'Cel', v: 5 }));
    const { sensorIds } = await billing.gatewayWith(owner, records, { siteId: site.id });
    await owner.ok('PATCH', `sensors/${sensorIds.probe0}`, { hidden: true });
    for (const producer of ['identity', 'devices'] as const)
      await billing.running.billing.app.get(EventFeeds).catchUp(producer);

    await Promise.all([billing.run(), billing.run()]);

    expect(await owner.ok('GET', 'billing/usage')).toEqual({
      contracted: { gateway: 2, sensor: 10 },
      inUse: { gateway: 1, sensor: 11 },
      sites: [{ siteId: site.id, siteName: 'Ward', inUse: { gateway: 1, sensor: 11 } }],
    });
    await expect.poll(() => subjectsTo(owner.email)).toContain('You use more than your subscription covers');
    expect(await owner.list('deliveries?topic=billing')).toHaveLength(2);
    expect(totalOf(await invoices())).toBe(240_000);
    await staff.ok('PUT', `admin/subscriptions/${(await invoices())[0].subscriptionId}/cancellation`, {
      waiveTerm: true,
    });
  });

  it('goes on in a suspended company, which can add nothing', async () => {
    const owner = await billing.owner('suspended@clinic.example', 'Suspended clinic');
    const { report, sensorIds } = await billing.gatewayWith(owner, [{ n: 'probe', u: 'Cel', v: 5 }]);
    const key = await owner.ok('POST', 'api-keys', { name: 'Key', scopes: ['gateways:write'] });
    expect(await owner.ok('GET', 'billing/standing')).toEqual({ subscription: 'none', overdue: false });
    const suspension = `admin/companies/${owner.companyId}/suspension`;

    expect(await staff.ok('PUT', suspension, { reason: 'Sample reason' })).toMatchObject({
      state: 'suspended',
      suspensionReason: 'Sample reason',
    });
    billing.rig.clock.time += 5_000;

    for (const headers of [{}, { authorization: `Bearer ${key.secret}` }] as Record<string, string>[])
      expect((await owner.call('POST', 'gateways', { name: 'More' }, headers)).body.code).toBe(
        'company_suspended',
      );
    await report([{ n: 'probe', u: 'Cel', v: 9 }]);
    await expect
      .poll(() => owner.list('readings/latest'))
      .toMatchObject([{ sensorId: sensorIds.probe, value: 9 }]);
    await owner.ok('POST', 'tickets', { subject: 'Why?', text: 'Please' });
    await expect.poll(() => subjectsTo(owner.email)).toEqual(['Your company is suspended in Valvur']);
    await expect
      .poll(() => staff.list('admin/audit?type=identity.company'))
      .toMatchObject([
        {
          type: 'identity.company.suspended',
          actor: { label: staff.email },
          companyName: 'Suspended clinic',
        },
      ]);
    expect(await staff.list('admin/fleet-health?search=suspended')).toMatchObject([
      { gateways: 1, online: 1 },
    ]);
    expect(await staff.list('admin/fleet-health?search=suspended&state=well')).toHaveLength(1);
    expect(await staff.list('admin/fleet-health?search=suspended&state=down')).toEqual([]);
    expect(await staff.list('admin/audit?search=SUSPENDED CLİNİC')).toMatchObject([
      { type: 'identity.company.suspended' },
    ]);
    expect(await staff.list('admin/audit?search=no such company')).toEqual([]);
    expect(await staff.list(`admin/users?companyId=${owner.companyId}`)).toMatchObject([
      { address: owner.email },
    ]);

    await staff.ok('DELETE', suspension);
    await owner.ok('POST', 'gateways', { name: 'More' });
  });
});

describe('prices', () => {
  it('change on their day, and the promotion shows only between its start and its end', async () => {
    const { prices } = await billing.visitor.ok('GET', 'prices');
    await staff.ok('POST', 'admin/price-lists', { validFrom: '2035-06-02', prices, minimumTermMonths: 6 });
    await staff.ok('POST', 'admin/price-lists', { validFrom: '2035-06-04', prices });
    await staff.ok('PATCH', 'admin/billing-settings', {
      promotion: { percent: 20, startsOn: '2035-06-02', endsOn: '2035-06-03' },
    });
    const shownAt = async (time: string) => {
      billing.rig.clock.time = Date.parse(`${time}+03:00`);
      const { promotion, minimumTermMonths } = await billing.visitor.ok('GET', 'prices');
      return [promotion?.percent, minimumTermMonths];
    };

    expect(await shownAt('2035-06-01T23:59')).toEqual([undefined, 12]);
    expect(await shownAt('2035-06-02T00:00')).toEqual([20, 6]);
    expect(await shownAt('2035-06-03T23:59')).toEqual([20, 6]);
    expect(await shownAt('2035-06-04T00:00')).toEqual([undefined, 12]);
    expect((await staff.call('POST', 'admin/price-lists', { validFrom: '2035-06-03', prices })).status).toBe(
      400,
    );
  });
});

describe('an offer', () => {
  it('answers a request, comes as a PDF, and is accepted once, with the contract that was read', async () => {
    billing.turnTo('2035-07-01');
    const request = {
      name: 'Sample',
      email: 'a@clinic.example',
      phone: '5550000000',
      plan: 'purchase',
      currency: 'TRY',
      quantities: { gateway: 1, sensor: 1 },
    };
    for (const _ of [1, 2]) await billing.visitor.ok('POST', 'quote-requests', request);
    const [{ id: requestId }] = await staff.list('admin/quote-requests');
    const extraLines = [{ description: 'Kurulum', quantity: 1, unitAmount: 100_000 }];
    const { owner, offer, details, mail, token } = await billing.offered('purchase', {
      language: 'tr',
      discountPercent: 20,
      extraLines,
      request: { type: 'quote', id: requestId },
    });
    const rival = await billing.owner('rival@clinic.example');
    const accept = (who: typeof owner, contractRevision: number, given = token) =>
      who.call('POST', 'offers/acceptance', { token: given, contractRevision });

    expect(await staff.list('admin/quote-requests')).toMatchObject([{ state: 'offered' }]);
    expect(mail.attachments).toMatchObject([{ name: `valvur-${offer.number}.pdf` }]);
    expect((await pagesOfPdf((await staff.call('GET', `admin/offers/${offer.id}/pdf`)).bytes))[0]).toMatch(
      /Kurulum.*İndirim %20 − ₺7.600,00.*Toplam ₺37.680,00/,
    );
    expect((await staff.call('PUT', `admin/offers/${offer.id}`, details)).body.code).toBe('offer_not_draft');
    expect((await accept(owner, 1, `${offer.id}_guess`)).body.code).toBe('offer_not_found');
    expect((await accept(owner, 0)).body.code).toBe('contract_changed');
    expect((await accept(rival, 1)).body.code).toBe('billing_details_needed');

    const [first, again] = await Promise.all([accept(owner, 1), accept(owner, 1)]);

    expect(first.body).toMatchObject({
      id: again.body.id,
      acceptedBy: owner.email,
      contractRevision: 1,
      startsOn: '2035-07-01',
    });
    expect(await owner.list('invoices')).toMatchObject([{ total: 3_768_000 }]);
    expect((await accept(rival, 1)).body.code).toBe('offer_closed');
    expect((await rival.ok('POST', 'offers/lookup', { token })).offer).toMatchObject({
      state: 'accepted',
      subscriptionId: null,
    });
    await owner.ok('PUT', `subscriptions/${first.body.id}/cancellation`);
  });

  it('cannot be accepted after its last day', async () => {
    const { owner, token } = await billing.offered('rental_yearly');

    billing.turnTo('2035-07-02');

    expect((await owner.call('POST', 'offers/acceptance', { token, contractRevision: 1 })).body.code).toBe(
      'offer_closed',
    );
    expect(await staff.list('admin/offers?state=expired')).toHaveLength(1);
  });
});

describe('two years', () => {
  it('of a rental and of a purchase give the totals that were worked out beside them, on two replicas', async () => {
    const replica = await billing.startReplica('billing');
    const runOn = async (day: string) => {
      billing.turnTo(day);
      await Promise.all([billing.run(), replica.app.get(BillingRun).run(), billing.run()]);
    };
    billing.turnTo('2036-01-31');
    const rental = await billing.subscribed('rental_monthly', { discountPercent: 20 });
    await runOn('2036-02-28');
    expect(await rental.invoices()).toHaveLength(1);
    await runOn('2036-02-29');
    const purchase = await billing.subscribed('purchase', { office: 'EE', discountPercent: 20 });
    const { vatRates } = await staff.ok('GET', 'admin/billing-settings');
    await staff.ok('PATCH', 'admin/billing-settings', {
      vatRates: [...vatRates, { country: 'EE', from: '2037-01-01', percent: 25 }],
    });

    // 21 of the 31 days from 29 February to 30 March: 3 × 100 × 21/31 = 203.23, less 40.65, plus 32.52 VAT.
    await runOn('2036-03-10');
    const more = { gateway: 2, sensor: 13 };
    expect(await rental.owner.ok('POST', `${rental.path}/quantities/preview`, more)).toMatchObject({
      invoice: { total: 19_510 },
      credit: 0,
    });
    for (const _ of [1, 2]) await rental.owner.ok('PUT', `${rental.path}/quantities`, more);
    expect(
      (await rental.owner.call('PUT', `${rental.path}/quantities`, { gateway: 2, sensor: 9 })).body.code,
    ).toBe('minimum_term');
    expect(await rental.owner.ok('PUT', `${rental.path}/cancellation`)).toMatchObject({
      state: 'ending',
      endsOn: '2037-01-31',
    });
    await rental.owner.ok('DELETE', `${rental.path}/cancellation`);

    // Nothing runs for months. Then 15 of the 31 days from 28 February to 30 March are credited: 5 × 100 × 15/31 = 241.94.
    await runOn('2037-03-16');
    expect(
      await rental.owner.ok('PUT', `${rental.path}/quantities`, { gateway: 2, sensor: 8 }),
    ).toMatchObject({ credit: 24_194 });
    await runOn('2037-12-31');
    const revenue = Revenue.parse(await staff.ok('GET', 'admin/revenue'));
    for (const { owner, path } of [rental, purchase]) await owner.ok('PUT', `${path}/cancellation`);
    await runOn('2038-06-01');
    await replica.stop();

    const rents: Invoice[] = await rental.invoices();
    const netOfRents = 2 * 160_000 + 10 * 184_000 + 2 * 230_000 + 10 * 180_000;
    expect(rents).toHaveLength(25);
    expect(totalOf(rents)).toBe((netOfRents * 12) / 10 + 19_510 - 29_033);
    expect(rents.slice(0, 5).map(({ period }) => `${period!.from} ${period!.to}`)).toEqual([
      '2036-01-31 2036-02-28',
      '2036-02-29 2036-03-30',
      '2036-03-10 2036-03-30',
      '2036-03-31 2036-04-29',
      '2036-04-30 2036-05-30',
    ]);
    expect(await purchase.invoices()).toMatchObject([
      { net: 60_800, vat: 14_592, period: { from: '2036-02-29', to: '2037-02-27' } },
      { net: 11_000, vat: 2_750, period: { from: '2037-02-28', to: '2038-02-27' } },
    ]);
    expect(revenue.currencies).toMatchObject([
      { currency: 'TRY', subscriptions: 1, monthlyRecurring: 180_000 },
      { currency: 'EUR', monthlyRecurring: 917 },
    ]);
    expect(revenue.currencies[1]!.receivables.at(-1)).toEqual({
      age: 'over_90',
      invoices: 2,
      amount: 75_392 + 13_750,
    });

    expect(await rental.owner.ok('GET', 'billing/standing')).toEqual({
      subscription: 'ended',
      overdue: true,
    });
    await rental.owner.ok('POST', 'gateways', { name: 'Still works' });
  });

  it('leave numbers without a gap in each series, and the same invoices after a rebuild', async () => {
    const all = (): Promise<Invoice[]> => staff.list('admin/invoices?sort=id&limit=1000');
    const before = await all();

    for (const series of Map.groupBy(before, ({ number }) => number.slice(0, -6)).values())
      expect(series.map(({ number }) => Number(number.slice(-6)))).toEqual(
        series.map((_, index) => index + 1),
      );
    await billing.running.billing.app.get(ReadModels).rebuild();
    expect(await all()).toEqual(before);
  });
});

describe('an invoice', () => {
  it('is issued once, under the next number, after a run that broke off', async () => {
    billing.turnTo('2039-01-10');
    const { owner, path, invoices } = await billing.subscribed('rental_monthly');
    const { sql } = billing.running.billing.database;
    // It fails at the last step, with the number taken and the invoice written.
    await sql`alter table events add constraint broken check (type <> 'billing.subscription.period-invoiced') not valid`;
    billing.turnTo('2039-02-10');
    await billing.run();
    expect(await invoices()).toHaveLength(1);

    await sql`alter table events drop constraint broken`;
    await billing.run();

    expect(await invoices()).toMatchObject([{ number: 'TR-2039-000001' }, { number: 'TR-2039-000002' }]);
    await staff.ok('PUT', `admin/${path}/cancellation`, { waiveTerm: true });
    await expect
      .poll(async () =>
        (await subjectsTo(owner.email)).filter((subject) => subject === 'Invoice TR-2039-000002'),
      )
      .toHaveLength(1);
  });

  it('never changes, is reminded of, and is settled by a credit note and a transfer', async () => {
    billing.turnTo('2040-03-01');
    const { owner, payPath, invoices } = await billing.subscribed('rental_yearly', { language: 'tr' });
    const [{ id, number }] = await invoices();
    const pdf = async () => (await owner.call('GET', `invoices/${id}/pdf`)).bytes;
    const issued = await pdf();
    expect((await pagesOfPdf(issued))[0]).toMatch(
      /Fatura TR-2040-000001.*Şifa Kliniği A.Ş..*KDV %20 ₺4.000,00 Toplam ₺24.000,00/,
    );

    const remindersOn = async (day: string) => {
      billing.turnTo(day);
      await billing.run();
      return billing.running.billing.database
        .sql`select from events where aggregate_id = ${id} and type like '%reminded'`;
    };
    expect(await remindersOn('2040-03-15')).toHaveLength(0);
    expect(await remindersOn('2040-03-16')).toHaveLength(1);
    expect(await remindersOn('2040-03-21')).toHaveLength(1);
    expect(await remindersOn('2040-03-22')).toHaveLength(2);
    await expect.poll(() => subjectsTo(owner.email)).toContain(`${number} numaralı faturanın vadesi geçti`);

    const { profile } = await owner.ok('GET', 'billing/profile');
    await owner.ok('PUT', 'billing/profile', { ...profile, legalName: 'Renamed' });
    expect((await owner.call('PUT', 'billing/profile', { ...profile, country: 'US' })).body.code).toBe(
      'country_agreed',
    );
    expect(
      await staff.ok('POST', `admin/invoices/${id}/credit-notes`, { reason: 'Late delivery', net: 100_000 }),
    ).toMatchObject({ number: 'TR-C-2040-000001', total: -120_000 });
    expect(
      (await staff.call('POST', `admin/invoices/${id}/credit-notes`, { reason: 'Too much', net: 1_900_001 }))
        .status,
    ).toBe(400);
    expect(await billing.visitor.ok('GET', payPath)).toMatchObject({
      takesCards: false,
      invoices: [{ balance: 2_280_000, overdue: true }],
    });
    const transfer = { invoiceId: id, amount: 2_280_000, paidOn: '2040-03-22', reference: 'EFT 1' };
    await staff.ok('POST', 'admin/payments', transfer);

    expect((await staff.call('POST', 'admin/payments', transfer)).body.code).toBe('already_recorded');
    expect((await invoices())[0]).toMatchObject({
      state: 'paid',
      total: 2_400_000,
      balance: 0,
      companyName: 'Şifa Kliniği A.Ş.',
    });
    expect(await pdf()).toEqual(issued);
    expect(await remindersOn('2040-04-30')).toHaveLength(2);
    expect((await owner.ok('GET', 'billing/standing')).overdue).toBe(false);
  });
});
