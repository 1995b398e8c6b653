import type { Stack } from '@valvur/testing';
import { expect, vi } from 'vitest';
import { inboxOf } from '../../test/customer.ts';

/** Waits for the first e-mail to an address whose subject has the given words. */
export async function mailTo(stack: Stack, address: string, words = '') {
  const subjects = async () => (await inboxOf(stack, address)).map(({ subject }) => subject);
  await expect.poll(subjects).toContainEqual(expect.stringContaining(words));
  const mail = (await inboxOf(stack, address)).find(({ subject }) => subject.includes(words))!;
  return { ...mail, link: /http\S+/.exec(mail.text)?.[0] ?? '' };
}

/** Waits for an e-mail to an address whose text matches, and gives the match. */
export function mailed(stack: Stack, address: string, pattern: RegExp) {
  const find = async () =>
    (await inboxOf(stack, address)).map(({ text }) => pattern.exec(text)?.[0]).find(Boolean);
  return vi.waitUntil(find, { timeout: 30_000 });
}

export const LINK_WITH_TOKEN = /http\S+token=[\w.-]+/;
