import {
  joinSharedStack,
  launchBrowser,
  type Stack,
  type StackOptions,
  startStack,
  type TestStack,
} from '@valvur/testing';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions and content-policy violations so far. */
  faults: string[];
  /** Whole documents loaded so far; moving within the application loads none. */
  documentLoads: () => number;
}

/** A fresh browser profile that records what goes wrong in it. */
export async function startVisit(browser: Browser, options: BrowserContextOptions): Promise<Visit> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  let loads = 0;

  page.on('domcontentloaded', () => loads++);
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

export interface ProductVisit extends Visit {
  /** For `expect.poll`: the text of the page's main part. */
  main: () => Promise<string>;
  /** Opens a guarded English page by way of the login form, as the customer unless told otherwise. */
  openSignedIn: (path: string, account?: 'customer' | 'staff') => Promise<void>;
}

export interface Product<Kind extends Stack = Stack> {
  stack: () => Kind;
  /** A browser profile that lasts as long as the test. */
  newVisit: (options?: BrowserContextOptions) => Promise<ProductVisit>;
}

/** One browser, and accounts on the shared stack, for all the tests of a file. */
export function joinProduct({ wholeBrowser = false } = {}): Product {
  return browse(joinSharedStack, wholeBrowser);
}

/** One browser and a stack of its own, for all the tests of a file. */
export function runProduct(prepare: () => Promise<StackOptions> = async () => ({})): Product<TestStack> {
  let stack: TestStack | undefined;
  afterAll(() => stack?.stop());
  return browse(async () => (stack = await startStack(await prepare())), false);
}

function browse<Kind extends Stack>(getStack: () => Promise<Kind>, wholeBrowser: boolean): Product<Kind> {
  let stack: Kind;
  let browser: Browser;

  beforeAll(async () => {
    stack = await getStack();
    browser = await launchBrowser({ whole: wholeBrowser });
  });
  afterAll(() => browser?.close());

  async function newVisit(options: BrowserContextOptions = {}): Promise<ProductVisit> {
    const visit = await startVisit(browser, { baseURL: stack.info.url, ...options });
    const { page } = visit;
    onTestFinished(() => page.context().close());
    return {
      ...visit,
      main: textOf(page.getByRole('main')),
      openSignedIn: async (path, account = 'customer') => {
        await page.goto(path);
        await signIn(page, stack.info.accounts[account]);
        await page.waitForURL(path);
      },
    };
  }
  return { stack: () => stack, newVisit };
}

/** Picks an option from a menu behind a button, such as the language. */
export async function choose(page: Page, menu: string, option: string): Promise<void> {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitemradio', { name: option }).click();
}

/** Stops a page's installed fake clock. From here on, time passes only by `page.clock.runFor`. */
export async function pauseClock(page: Page): Promise<void> {
  // The moment must still lie ahead when the request arrives, however busy the machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}
