import { readFile } from 'node:fs/promises';
import { startIyzico, type TestIyzico } from '@valvur/testing';
import type { Page } from 'playwright-core';
import { afterAll, expect, it, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { hydrated } from '../test/public-visit.ts';
import { act, press, select, tick } from './controls.ts';
import { menuEntry, type ProductVisit, runProduct, signIn, textOf } from './visit.ts';

const BUYER = 'buyer@example.com';
/** A spreadsheet must not run it. */
const LEGAL_NAME = '=Külmladu OÜ';

let iyzico: TestIyzico;

// The tests build on each other: they follow one sale.
const product = runProduct(async () => {
  iyzico = await startIyzico();
  return { env: iyzico.env };
});

afterAll(() => iyzico?.[Symbol.asyncDispose]());

async function fill(page: Page, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
}

async function expectSoundPage({ page, faults }: ProductVisit) {
  expect(faults).toEqual([]);
  expect(await axeViolations(page, 'main, [role$=dialog], dialog')).toEqual([]);
}

function mailedOfferLink() {
  return vi.waitUntil(
    async () => {
      const response = await fetch(`${product.stack().info.inboxUrl}/messages`);
      const messages = (await response.json()) as { to: string; text: string }[];
      return /http\S+token=[\w.-]+/.exec(
        messages.find(({ to, text }) => to === BUYER && text.includes('token='))?.text ?? '',
      )?.[0];
    },
    { timeout: 10_000 },
  );
}

it('turns a visitor’s calculation into a quote request', async () => {
  const { page } = await product.newVisit();
  await page.goto('/en/pricing');
  await hydrated(page, 'en');
  await page.getByLabel('Gateways', { exact: true }).fill('2');
  await page.getByLabel('Sensors', { exact: true }).fill('7');
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByRole('article', { name: 'Monthly rental' }).getByRole('link').click();
  await expect
    .poll(textOf(page.getByRole('dialog')))
    .toContain('Monthly rental: 2 gateways and 7 sensors, in EUR');
  await fill(page, { Name: 'Test Buyer', 'E-mail': BUYER, Phone: '+372 5555 0000' });
  await press(page, 'Send');
  await page.getByRole('button', { name: 'Done' }).waitFor();
});

it('makes an offer of the request, and sends it', async () => {
  const staff = await product.newVisit();
  const { page, main } = staff;
  await staff.openSignedIn('/en/admin/offer/quotes', 'staff');
  await expect.poll(main).toMatch(/Test Buyer .*Monthly rental · EUR 2 gateways, 7 sensors New/);
  await act(page, 'Test Buyer', 'Make an offer');

  await press(page, 'Add a line');
  await fill(page, {
    'Monthly rent per gateway': '100',
    'Monthly rent per sensor': '10,50',
    'Discount (%)': '10',
    Description: 'Installation',
    'Unit price': '50.00',
  });
  // (2 × 100 + 7 × 10.50) less 10 % is 246.15 a month. Installation is added once.
  await expect
    .poll(main)
    .toContain('First invoice €296.15 Whole minimum term €3,003.80 Each month afterwards €273.50');
  await expectSoundPage(staff);
  await press(page, 'Save draft');
  await press(page, 'Send');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('VAT, 24% €71.08 Total €367.23');
  await press(page, 'Send the offer');
  await expect.poll(main).toContain('Waiting for the customer');
});

it('lets the customer accept by the e-mail’s link, and pay by card', async () => {
  const customer = await product.newVisit();
  const { page, main } = customer;
  await page.goto(await mailedOfferLink());
  await signIn(page, product.stack().info.accounts.customer);
  await fill(page, {
    'Legal name': LEGAL_NAME,
    Address: 'Näidise 1',
    City: 'Tallinn',
    'Tax number': 'EE100000000',
  });
  await press(page, 'Save billing details');
  await tick(page, 'I have read the contract and accept it');
  await expectSoundPage(customer);
  await press(page, 'Accept the offer');

  await expect.poll(main).toContain('€367.23');
  await page.getByRole('link', { name: 'Pay', exact: true }).first().click();
  await fill(page, {
    'First name': 'Test',
    Surname: 'Buyer',
    'Turkish identity number or passport number': 'K1234567',
    'E-mail': BUYER,
    Phone: '+372 5555 0000',
  });
  await expectSoundPage(customer);
  await press(page, 'Pay €367.23 by card');
  await press(page, 'Pay');
  await expect.poll(main).toContain('Your payment has been received');
});

it('shows the sale in the revenue report, exports it, and settles a refund whose answer is lost', async () => {
  const staff = await product.newVisit();
  const { page, main } = staff;
  await staff.openSignedIn('/en/admin/reports', 'staff');
  await expect
    .poll(main)
    .toContain(
      'Euro Monthly recurring €246.15 Running subscriptions 1 Receivable €0.00 Of which overdue €0.00 Collected in 12 months €367.23',
    );
  expect(await main()).toContain('Turkish lira Monthly recurring ₺0.00');
  expect(await main()).toContain('Quote requests 1 Offers sent 1 Offers accepted 1 Paying customers 1');
  await expectSoundPage(staff);

  await menuEntry(page, 'Payments').click();
  await page.getByRole('row', { name: LEGAL_NAME }).waitFor();
  const download = page.waitForEvent('download');
  await press(page, 'Export CSV');
  const [headings, row] = (await readFile(await (await download).path(), 'utf8')).split('\r\n');
  expect(headings).toMatch(/^\uFEFFInvoice,Kind,Company,/);
  expect(row).toMatch(/,Invoice,'=Külmladu OÜ,EE,.*,Paid,EUR,296\.15,24,71\.08,367\.23,0,367\.23,0$/);

  await page
    .getByRole('navigation', { name: 'Payment pages' })
    .getByRole('link', { name: 'Payments' })
    .click();
  await act(page, 'Card', 'Refund');
  await fill(page, { Amount: '17,23' });
  await expectSoundPage(staff);
  iyzico.loseNextRefundAnswer();
  await press(page, 'Refund the card');
  await expect.poll(main).toContain('Refund of €17.23 pending');
  await act(page, 'Card', 'Settle the pending refund');
  await select(page, 'Outcome', 'The money was refunded');
  await press(page, 'Save');
  await expect.poll(main).toContain('€17.23 refunded');
  expect(iyzico.refunds).toEqual([17.23]);
});

it('finds the refund in the audit trail by its invoice', async () => {
  const staff = await product.newVisit();
  const { page, main } = staff;
  await staff.openSignedIn('/en/admin/audit', 'staff');
  await expect.poll(main).toContain('Offer sent');

  await page.getByRole('searchbox', { name: 'Company, person or number' }).fill('EE-');
  await expect.poll(main).not.toContain('Offer sent');
  await expect.poll(main).toContain('Refund started');
  await expectSoundPage(staff);
});
