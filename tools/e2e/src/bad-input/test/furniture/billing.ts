import { termsFrom } from '@valvur/contracts';
import type { Customer } from '../../../test/customer.ts';
import { subscribe } from '../../../test/subscribe.ts';
import type { Product } from '../stand-ins.ts';
import { type Furniture, type Owner, tokenMailedTo } from './furniture.ts';

export async function billing(product: Product, owner: Owner, staff: Customer): Promise<Furniture> {
  const { subscription, invoice } = await subscribe(product.stack, owner, staff);
  const wanted = {
    plan: 'purchase',
    currency: 'TRY',
    quantities: { gateway: 1, sensor: 1 },
    discountPercent: 0,
  } as const;
  const terms = termsFrom((await owner.call('GET', '/api/v1/prices')).body, wanted);
  const offer = {
    name: 'Sample',
    email: 'buyer@clinic.example',
    country: 'TR',
    office: 'TR',
    language: 'en',
    terms,
    validUntil: '2999-01-01',
  };
  const { id } = await staff.create('admin/offers', offer);
  await staff.call('POST', `/api/v1/admin/offers/${id}/sending`);
  const token = await tokenMailedTo(product, offer.email);
  const reference = `${owner.companyId}-${subscription.id}`;
  const payer = {
    name: 'Sample',
    surname: 'Payer',
    identityNumber: '11111111111',
    email: offer.email,
    phone: '+905550000000',
  };
  const { body: form } = await owner.call('POST', `/api/v1/pay/${reference}/card`, {
    invoiceId: invoice.id,
    language: 'en',
    payer,
  });
  const cardToken = product.iyzico.pay(form.url, { paymentStatus: 'FAILURE' });
  const webhook = product.iyzico.webhookFor(cardToken);
  const { plan, currency, quantities } = wanted;
  await owner.call('POST', '/api/v1/quote-requests', {
    name: 'Sample',
    email: 'asks@clinic.example',
    phone: payer.phone,
    plan,
    currency,
    quantities,
  });
  return {
    headers: { takeCardWebhook: webhook.headers },
    values: {
      'company-billing': [owner.companyId],
      'getPaymentPage.reference': [reference],
      'startCardPayment.reference': [reference],
      'lookUpOffer.token': [token],
      'acceptOffer.token': [token],
      invoices: [invoice.id],
      'refundPayment.amount': [1],
      country: ['TR', 'EE', 'DE'],
      contractRevision: [1],
      revision: [1, 2],
    },
    samples: {
      draftOffer: offer,
      reviseOffer: offer,
      takeCardReturn: { token: cardToken },
      takeCardWebhook: webhook.body,
    },
  };
}
