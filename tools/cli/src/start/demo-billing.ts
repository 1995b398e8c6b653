import { routes, termsFrom } from '@valvur/contracts';
import type { StackInfo } from '@valvur/servers';
import type { ApiClient } from '../api/client.ts';
import type { Session } from '../api/session.ts';
import { linkMailedTo } from './mailed-link.ts';

const VALID_MS = 30 * 24 * 60 * 60_000;

export interface DemoParties {
  api: ApiClient;
  customer: Session;
  staff: Session;
  stack: Pick<StackInfo, 'accounts' | 'inboxUrl'>;
  signal: AbortSignal;
}

/** A quote request for staff, and for the sample company a rental with its first invoice open. */
export async function ensureSubscription(parties: DemoParties, sensors: number): Promise<void> {
  const { api, customer, staff, stack, signal } = parties;
  const visitor = {
    name: 'Sample visitor',
    email: 'visitor@example.com',
    phone: '+90 000 000 00 00',
    language: 'en',
  } as const;
  const wanted = { plan: 'purchase', currency: 'EUR', quantities: { gateway: 2, sensor: 12 } } as const;
  await api.call(routes.requestQuote, { body: { ...visitor, ...wanted, companyName: 'Sample laboratory' } });

  if ((await customer.call(routes.listSubscriptions, { query: {} })).items.length > 0) return;
  const { email } = stack.accounts.customer;
  const companyName = 'Demo company (sample)';
  const profile = {
    legalName: companyName,
    address: '[Street and number]',
    city: '[City]',
    country: 'TR',
    taxNumber: '[Tax number]',
  };
  await customer.call(routes.setBillingProfile, { body: { ...profile, email, language: 'en' } });

  const prices = await api.call(routes.getPublicPrices, {});
  const terms = termsFrom(prices, {
    plan: 'rental_monthly',
    currency: 'TRY',
    quantities: { gateway: 6, sensor: sensors },
    discountPercent: 20,
  });
  const validUntil = new Date(Date.now() + VALID_MS).toISOString().slice(0, 10);
  const body = {
    name: 'Sample owner',
    email,
    companyName,
    office: 'TR',
    country: 'TR',
    language: 'en',
    terms,
    validUntil,
  } as const;
  const offer = await staff.call(routes.draftOffer, { body });
  await staff.call(routes.sendOffer, { params: { id: offer.id } });

  // Only the e-mail has the token, so with a real mail server the offer is left for its reader to accept.
  if (process.env.SMTP_URL) return;
  const token = (await linkMailedTo(stack.inboxUrl, email, offer.id, signal)).searchParams.get('token') ?? '';
  const { contractRevision } = await customer.call(routes.lookUpOffer, { body: { token } });
  await customer.call(routes.acceptOffer, { body: { token, contractRevision } });
}
