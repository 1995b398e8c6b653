import { termsFrom } from '@valvur/contracts';
import { type Stack, uniqueEmail } from '@valvur/testing';
import { vi } from 'vitest';
import { type Customer, inboxOf } from './customer.ts';

/** Takes an owner from an offer to a first invoice that is paid in part. */
export async function subscribe(
  stack: Stack,
  owner: Customer,
  staff: Customer,
  { name = 'Sample', email = uniqueEmail('accounts') } = {},
) {
  const common = { email, country: 'TR', language: 'en' };
  await owner.call('PUT', '/api/v1/billing/profile', {
    ...common,
    legalName: name,
    address: 'Sample',
    city: 'Sample',
    taxNumber: '1',
  });
  const wanted = {
    plan: 'rental_monthly',
    currency: 'TRY',
    quantities: { gateway: 1, sensor: 1 },
    discountPercent: 0,
  } as const;
  const terms = termsFrom((await owner.call('GET', '/api/v1/prices')).body, wanted);
  const offer = await staff.create('admin/offers', {
    ...common,
    name,
    office: 'TR',
    terms,
    validUntil: '2999-01-01',
  });
  await staff.call('POST', `/api/v1/admin/offers/${offer.id}/sending`);

  const mail = await vi.waitUntil(async () => (await inboxOf(stack, email))[0], 30_000);
  const [, token] = /token=(\S+)/.exec(mail.text)!;
  const { body: subscription } = await owner.call('POST', '/api/v1/offers/acceptance', {
    token,
    contractRevision: 1,
  });
  const [invoice] = await owner.list('invoices');
  const payment = await staff.create('admin/payments', {
    invoiceId: invoice.id,
    amount: 1,
    paidOn: invoice.issuedOn,
    reference: 'Sample',
  });
  return { subscription, invoice, payment };
}
