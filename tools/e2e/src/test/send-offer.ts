import { type Plan, termsFrom } from '@valvur/contracts';
import type { Stack } from '@valvur/testing';
import { vi } from 'vitest';
import { type Customer, inboxOf } from './customer.ts';

/** Has staff offer a gateway and a sensor to an address that has had no mail yet, and reads the mailed token. */
export async function sendOffer(
  stack: Stack,
  staff: Customer,
  { name, email, plan }: { name: string; email: string; plan: Plan },
) {
  const terms = termsFrom((await staff.call('GET', '/api/v1/prices')).body, {
    plan,
    currency: 'TRY',
    quantities: { gateway: 1, sensor: 1 },
    discountPercent: 0,
  });
  const offer = { name, email, country: 'TR', office: 'TR', language: 'en', terms, validUntil: '2999-01-01' };
  const { id } = await staff.create('admin/offers', offer);
  await staff.call('POST', `/api/v1/admin/offers/${id}/sending`);

  const mail = await vi.waitUntil(async () => (await inboxOf(stack, email))[0], 30_000);
  const [, token] = /token=([^\s&]+)/.exec(mail.text)!;
  return { offer, token };
}
