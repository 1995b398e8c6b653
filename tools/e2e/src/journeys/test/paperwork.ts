import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { hydrated } from '../../test/public-visit.ts';

/** Follows the first link of that name in the page itself, whatever the menu has. */
export function followInPage(page: Page, name: string) {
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

/** Opens an English public page, and waits until it answers a press. */
export async function openPublicPage(page: Page, path: string) {
  await page.context().clearCookies();
  await page.goto(path);
  await hydrated(page, 'en');
}
