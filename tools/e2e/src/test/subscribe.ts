import { type Stack, uniqueEmail } from '@valvur/testing';
import type { Customer } from './customer.ts';
import { sendOffer } from './send-offer.ts';

/** Takes an owner from an offer to a first invoice that is paid in part. */
export async function subscribe(
  stack: Stack,
  owner: Customer,
  staff: Customer,
  { name = 'Sample', email = uniqueEmail('accounts') } = {},
) {
  await owner.call('PUT', '/api/v1/billing/profile', {
    email,
    country: 'TR',
    language: 'en',
    legalName: name,
    address: 'Sample',
    city: 'Sample',
    taxNumber: '1',
  });
  const { token } = await sendOffer(stack, staff, { name, email, plan: 'rental_monthly' });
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
