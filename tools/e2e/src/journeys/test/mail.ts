import type { TestStack } from '@valvur/testing';
import { expect } from 'vitest';
import { inboxOf } from '../../test/customer.ts';

/** Waits for the first e-mail to an address whose subject has the given words. */
export async function mailTo(stack: TestStack, address: string, words = '') {
  const subjects = async () => (await inboxOf(stack, address)).map(({ subject }) => subject);
  await expect.poll(subjects).toContainEqual(expect.stringContaining(words));
  const mail = (await inboxOf(stack, address)).find(({ subject }) => subject.includes(words))!;
  return { ...mail, link: /http\S+/.exec(mail.text)?.[0] ?? '' };
}
