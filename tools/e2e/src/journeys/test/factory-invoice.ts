import { pagesOfPdf, type Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { fill, press, tick } from '../../browser/controls.ts';
import { signIn } from '../../test/customer.ts';
import { sendOffer } from '../../test/send-offer.ts';
import { download, followInPage } from './paperwork.ts';
import type { Person } from './person.ts';

const ACCOUNTS = 'accounts@factory.example';
const LEGAL_NAME = 'Örnek Fabrika A.Ş.';

/** Returns the offer's number. */
export async function acceptOffer({ page, look }: Person, stack: Stack): Promise<number> {
  const offer = await sendOffer(stack, await signIn(stack, stack.info.accounts.staff), {
    name: 'Sample Factory',
    email: ACCOUNTS,
    plan: 'rental_monthly',
    quantities: { gateway: 40, sensor: 80 },
  });
  await page.goto(offer.link);
  await fill(page, {
    'Legal name': LEGAL_NAME,
    Address: 'Örnek Caddesi 1',
    City: 'Bursa',
    'Tax number': '1111111111',
  });
  await look('factory-16-offer');
  await press(page, 'Save billing details');
  await tick(page, 'I have read the contract and accept it');
  await press(page, 'Accept the offer');
  return offer.number;
}

export async function downloadInvoice({ page, main, look }: Person) {
  // 40 gateways at ₺500 and 80 sensors at ₺100 are ₺28,000, and VAT is 20 %.
  await expect.poll(main).toMatch(/Invoices .*TR-\d{4}-\d{6} .*₺33,600\.00/);
  await look('factory-17-billing');
  const pdf = await pagesOfPdf(await download(page, /^Download TR-\d{4}-\d{6} as PDF/));
  for (const text of [LEGAL_NAME, '28,000.00', '5,600.00', '33,600.00'])
    expect(pdf.join(' ')).toContain(text);
}

export async function findSubscriptionInAuditTrail({ page, main, look }: Person, offerNumber: number) {
  await followInPage(page, 'Audit trail');
  await expect.poll(main).toMatch(new RegExp(`Subscription started .{0,10}Offer ${offerNumber}`));
  await look('factory-18-audit-trail');
}
