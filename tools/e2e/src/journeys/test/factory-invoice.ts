import { termsFrom } from '@valvur/contracts';
import { pagesOfPdf, type Stack } from '@valvur/testing';
import { expect } from 'vitest';
import { fill, press, tick } from '../../browser/controls.ts';
import { signIn } from '../../test/customer.ts';
import { LINK_WITH_TOKEN, mailed } from './mail.ts';
import { download, followInPage } from './paperwork.ts';
import type { Person } from './person.ts';

const ACCOUNTS = 'accounts@factory.example';
const LEGAL_NAME = 'Örnek Fabrika A.Ş.';

async function haveOfferSent(stack: Stack) {
  const staff = await signIn(stack, stack.info.accounts.staff);
  const terms = termsFrom((await staff.call('GET', '/api/v1/prices')).body, {
    plan: 'rental_monthly',
    currency: 'TRY',
    quantities: { gateway: 40, sensor: 80 },
    discountPercent: 0,
  });
  const addressee = { name: 'Sample Factory', email: ACCOUNTS, country: 'TR', language: 'en' };
  const offer = await staff.create('admin/offers', {
    ...addressee,
    office: 'TR',
    terms,
    validUntil: '2999-01-01',
  });
  await staff.call('POST', `/api/v1/admin/offers/${offer.id}/sending`);
}

export async function acceptOffer({ page, look }: Person, stack: Stack) {
  await haveOfferSent(stack);
  await page.goto(await mailed(stack, ACCOUNTS, LINK_WITH_TOKEN));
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
}

export async function downloadInvoice({ page, main, look }: Person) {
  // 40 gateways at ₺500 and 80 sensors at ₺100 are ₺28,000, and VAT is 20 %.
  await expect.poll(main).toMatch(/Invoices .*TR-\d{4}-000001 .*₺33,600\.00/);
  await look('factory-17-billing');
  const pdf = await pagesOfPdf(await download(page, /^Download TR-\d{4}-000001 as PDF/));
  for (const text of [LEGAL_NAME, '28,000.00', '5,600.00', '33,600.00'])
    expect(pdf.join(' ')).toContain(text);
}

export async function findSubscriptionInAuditTrail({ page, main, look }: Person) {
  await followInPage(page, 'Audit trail');
  await expect.poll(main).toMatch(/Subscription started .{0,10}Offer 1001/);
  await look('factory-18-audit-trail');
}
