import { vi } from 'vitest';
import { type Customer, inboxOf } from '../../../test/customer.ts';
import type { Credentials } from '../callers.ts';
import type { Product } from '../stand-ins.ts';

export const WAIT_MS = 30_000;

/** What one area of the product adds: values that it will recognise, and bodies that it will take. */
export interface Furniture {
  values: Record<string, unknown[]>;
  samples: Record<string, unknown>;
  headers?: Credentials['providerHeaders'];
}

export type Owner = Customer & { id: string; companyId: string };

export async function tokenMailedTo({ stack }: Product, address: string) {
  const mail = await vi.waitUntil(async () => (await inboxOf(stack, address))[0], WAIT_MS);
  return /token=([^\s&]+)/.exec(mail.text)![1];
}
