import { readFile } from 'node:fs/promises';
import type { TestStack } from '@valvur/testing';
import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import { inboxOf } from '../../test/customer.ts';
import { hydrated } from '../../test/public-visit.ts';

/** Types into each text field of that name. */
export async function fill(page: Page, fields: Record<string, string>) {
  for (const [name, text] of Object.entries(fields))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
}

export function follow(page: Page, name: string) {
  return page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
}

/** The file that a button saves. */
export async function download(page: Page, button: string | RegExp) {
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFile(await saved.path());
}

/** Waits for an e-mail to this address whose text matches, and gives the match. */
export function mailed(stack: TestStack, address: string, pattern: RegExp) {
  const find = async () =>
    (await inboxOf(stack, address)).map(({ text }) => pattern.exec(text)?.[0]).find(Boolean);
  return vi.waitUntil(find, { timeout: 30_000 });
}

export const LINK_WITH_TOKEN = /http\S+token=[\w.-]+/;

/** Opens an English public page, and waits until it answers a press. */
export async function openPublicPage(page: Page, path: string) {
  await page.context().clearCookies();
  await page.goto(path);
  await hydrated(page, 'en');
}
