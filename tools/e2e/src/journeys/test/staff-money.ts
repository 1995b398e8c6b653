import type { TestIyzico } from '@valvur/testing';
import { expect } from 'vitest';
import { act, fill, press, select } from '../../browser/controls.ts';
import { textOf } from '../../browser/visit.ts';
import { download, followInPage } from './paperwork.ts';
import type { Person } from './person.ts';
import { inspect } from './staff-checks.ts';
import { BUYER, LEGAL_NAME } from './staff-sale.ts';

export async function confirmTransfer({ page, main, goTo, look }: Person) {
  await goTo('Payments');
  await act(page, LEGAL_NAME, 'Confirm a bank transfer');
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('has €367.23 left to pay');
  await fill(page, { Amount: '100', Reference: 'Sample statement 1' });
  await look('staff-09-transfer');
  await press(page, 'Record the payment');
  await expect.poll(main).toContain('€267.23 left to pay');
  await look('staff-10-invoices');
}

export async function payTheRestByCard(buyer: Person) {
  const { page, main } = buyer;
  await expect.poll(main).toMatch(/€267\.23 left to pay.*Bank transfer/);
  await followInPage(page, 'Pay');
  await fill(page, {
    'First name': 'Test',
    Surname: 'Buyer',
    'Turkish identity number or passport number': 'K1234567',
    'E-mail': BUYER['E-mail'],
    Phone: BUYER.Phone,
  });
  await inspect(buyer, 'staff-11-payment-page');
  await press(page, 'Pay €267.23 by card');
  await press(page, 'Pay');
  await expect.poll(main).toContain('Your payment has been received');
}

export async function readRevenue(staff: Person) {
  const { main, goTo } = staff;
  await goTo('Reports');
  await expect
    .poll(main)
    .toContain(
      'Euro Monthly recurring €246.15 Running subscriptions 1 Receivable €0.00 Of which overdue €0.00 Collected in 12 months €367.23',
    );
  expect(await main()).toContain('Turkish lira Monthly recurring ₺0.00');
  expect(await main()).toContain(
    'Demo requests 1 Quote requests 1 Offers sent 1 Offers accepted 1 Paying customers 1',
  );
  await inspect(staff, 'staff-12-revenue');
}

export async function exportInvoices({ page, goTo }: Person) {
  await goTo('Payments');
  await page.getByRole('row', { name: LEGAL_NAME }).waitFor();
  const [headings, row] = String(await download(page, 'Export CSV')).split('\r\n');
  expect(headings).toMatch(/^\uFEFFInvoice,Kind,Company,/);
  expect(row).toMatch(/,Invoice,'=Külmladu OÜ,EE,.*,Paid,EUR,296\.15,24,71\.08,367\.23,0,367\.23,0$/);
}

export async function refundWithLostAnswer(staff: Person, iyzico: TestIyzico) {
  const { page, main, look } = staff;
  await followInPage(page, 'Payments');
  await act(page, 'Card', 'Refund');
  await fill(page, { Amount: '17,23' });
  await inspect(staff, 'staff-13-refund');
  iyzico.loseNextRefundAnswer();
  await press(page, 'Refund the card');
  await expect.poll(main).toContain('Refund of €17.23 pending');

  await act(page, 'Card', 'Settle the pending refund');
  await select(page, 'Outcome', 'The money was refunded');
  await press(page, 'Save');
  await expect.poll(main).toContain('€17.23 refunded');
  expect(iyzico.refunds).toEqual([17.23]);
  await look('staff-14-payments');
}

export async function readAuditTrail(staff: Person) {
  const { page, main, goTo, look } = staff;
  await goTo('Audit trail');
  await expect.poll(main).toMatch(/Reply in a support ticket Ticket #1001 .*Offer sent Offer 1001/);
  await look('staff-21-audit-trail');

  await page.getByRole('searchbox', { name: 'Company, person or number' }).fill('EE-');
  await expect.poll(main).not.toContain('Offer sent');
  await expect.poll(main).toContain('Refund started');
  await inspect(staff, 'staff-22-audit-search');
}
