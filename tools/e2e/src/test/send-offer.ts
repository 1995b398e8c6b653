import { type Plan, termsFrom } from '@valvur/contracts';
import type { Stack } from '@valvur/testing';
import { vi } from 'vitest';
import { type Customer, inboxOf } from './customer.ts';

interface Wanted {
  name: string;
  email: string;
  plan: Plan;
  quantities?: { gateway: number; sensor: number };
}

/** Has staff send an offer to an address that has had no mail yet, and reads the mailed link. */
export async function sendOffer(
  stack: Stack,
  staff: Customer,
  { name, email, plan, quantities = { gateway: 1, sensor: 1 } }: Wanted,
) {
  const terms = termsFrom((await staff.call('GET', '/api/v1/prices')).body, {
    plan,
    currency: 'TRY',
    quantities,
    discountPercent: 0,
  });
  const offer = { name, email, country: 'TR', office: 'TR', language: 'en', terms, validUntil: '2999-01-01' };
  const { id, number } = await staff.create('admin/offers', offer);
  await staff.call('POST', `/api/v1/admin/offers/${id}/sending`);

  const mail = await vi.waitUntil(async () => (await inboxOf(stack, email))[0], 30_000);
  const [link, token] = /http\S+token=([^\s&]+)/.exec(mail.text)!;
  return { offer, number: number as number, link, token };
}
