import type { Customer } from '../../../test/customer.ts';
import { sendOffer } from '../../../test/send-offer.ts';
import { subscribe } from '../../../test/subscribe.ts';
import type { Product } from '../stand-ins.ts';
import type { Furniture, Owner } from './furniture.ts';

export async function billing(product: Product, owner: Owner, staff: Customer): Promise<Furniture> {
  const { subscription, invoice } = await subscribe(product.stack, owner, staff);
  const { offer, token } = await sendOffer(product.stack, staff, {
    name: 'Sample',
    email: 'buyer@clinic.example',
    plan: 'purchase',
  });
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
  const { plan, currency, quantities } = offer.terms;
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
