import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions and content-policy violations so far. */
  faults: string[];
  /** Whole documents loaded so far; moving within the application loads none. */
  documentLoads: () => number;
}

/** A fresh browser profile that records what goes wrong in it. */
export async function startVisit(browser: Browser, options: BrowserContextOptions): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const faults: string[] = [];
  let loads = 0;

  page.on('load', () => loads++);
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  // A violation that the code catches, such as a probe for `eval`, raises this event but logs nothing.
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) =>
      console.error('Policy violation:', event.violatedDirective, event.blockedURI))`,
  );
  return { page, faults, documentLoads: () => loads };
}

/** Fills in and sends the English login form. */
export async function signIn(page: Page, account: { email: string; password: string }): Promise<void> {
  await page.getByLabel('E-mail').fill(account.email);
  await page.getByLabel('Password').fill(account.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

export function menuEntry(page: Page, name: string): Locator {
  return page.getByRole('navigation').getByRole('link', { name });
}

/** For `expect.poll`: the visible text of whatever matches now, on one line, without waiting for a match. */
export function textOf(locator: Locator): () => Promise<string> {
  return async () => (await locator.allInnerTexts()).join(' ').replaceAll(/\s+/g, ' ');
}
