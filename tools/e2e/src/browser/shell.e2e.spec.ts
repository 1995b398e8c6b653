import { randomUUID } from 'node:crypto';
import { launchBrowser, startStack, type TestStack } from '@valvur/testing';
import type { Browser, Page, WebSocketRoute } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { menuEntry, signIn, startVisit, textOf } from './visit.ts';

let stack: TestStack;
let browser: Browser;

beforeAll(async () => {
  stack = await startStack();
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  await stack?.stop();
});

async function newVisit(options = {}) {
  const visit = await startVisit(browser, { baseURL: stack.info.url, ...options });
  onTestFinished(() => visit.page.close());
  return { ...visit, main: textOf(visit.page.getByRole('main')) };
}

async function openSignedIn(page: Page, path: string) {
  await page.goto(path);
  await signIn(page, stack.info.accounts.customer);
  await page.waitForURL(path);
}

async function choose(page: Page, menu: string, option: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitemradio', { name: option }).click();
}

it('guards a page, returns to it in the chosen language, and guards it again after logging out', async () => {
  const { page, main, faults } = await newVisit();
  await page.goto('/backend/alarms?state=firing');
  await expect.poll(main).toContain('Tekrar hoş geldiniz');
  expect(new URL(page.url()).pathname).toBe('/giris');

  await choose(page, 'Dil', 'English');
  await signIn(page, stack.info.accounts.customer);
  await page.waitForURL('/en/backend/alarms?state=firing');
  await expect.poll(main).toContain('No alarm is in this state');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');

  await choose(page, 'Language', 'Türkçe');
  await page.waitForURL('/backend/alarms?state=firing');
  await expect.poll(main).toContain('Bu durumda alarm yok');
  expect(await page.title()).toBe('Alarmlar · Valvur');
  expect(faults).toEqual([]);

  await page.getByRole('button', { name: 'Çıkış yap' }).click();
  await page.waitForURL(/\/giris/);
  await page.goto('/backend');
  await page.waitForURL('/giris?next=%2Fbackend');
});

it('says that a password is wrong, and that an account has no company', async () => {
  const { page, main } = await newVisit();
  const { staff } = stack.info.accounts;
  await page.goto('/en/login');
  await signIn(page, { ...staff, password: 'not the password' });
  await expect.poll(main).toContain('The e-mail address or password is wrong');
  await signIn(page, staff);
  await expect.poll(main).toContain('This account belongs to no company');
});

it('tells an unknown page, a malformed id and an unknown gateway apart from a failure', async () => {
  const { page, main } = await newVisit();
  await openSignedIn(page, `/en/backend/devices/${randomUUID()}`);
  await expect.poll(main).toContain('Gateway not found');
  await page.goto('/en/backend/devices/not-an-id');
  await expect.poll(main).toContain('Page not found');
  await page.goto('/yok');
  await expect.poll(main).toContain('Sayfa bulunamadı');
});

it('keeps its menu while the remote is down, and recovers on a retry', async () => {
  const { page, main } = await newVisit();
  await page.route('**/remotes/dashboard/**', (route) => route.abort());
  await openSignedIn(page, '/en/backend/automations');
  await expect.poll(main).toContain('This page could not be shown');
  expect(await menuEntry(page, 'Alarms').isVisible()).toBe(true);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(main).toContain('No rules yet');
});

it('shows a failed request as a failure, not as an empty list, and recovers on a retry', async () => {
  const { page, main } = await newVisit();
  // Without a live connection, nothing but the button fetches again.
  await page.routeWebSocket('**/realtime/v1', () => {});
  await page.route('**/api/v1/rules?*', (route) => route.abort());
  await openSignedIn(page, '/en/backend/automations');
  await expect.poll(main).toContain('The server cannot be reached');

  await page.unroute('**/api/v1/rules?*');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(main).toContain('No rules yet');
});

it('warns while the live connection is down, then fetches what it missed', async () => {
  const { page, main } = await newVisit();
  const banner = page.getByText('The live connection is down');
  let isCut = false;
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket('**/realtime/v1', async (route) => {
    socket = route;
    if (isCut) await route.close();
    else route.connectToServer();
  });
  await openSignedIn(page, '/en/backend');
  await expect.poll(main).toContain('No gateways yet');

  isCut = true;
  await socket?.close();
  await banner.waitFor();
  await registerElsewhere('Registered meanwhile');

  isCut = false;
  await banner.waitFor({ state: 'detached' });
  await expect.poll(main).toContain('Registered meanwhile');
});

it('is usable on a phone, and remembers the theme', async () => {
  const { page, main, faults } = await newVisit({
    viewport: { width: 390, height: 844 },
    colorScheme: 'light',
  });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  await openSignedIn(page, '/en/backend');
  const light = await background();

  await page.getByRole('button', { name: 'Menu' }).click();
  await choose(page, 'Theme', 'Dark');
  await menuEntry(page, 'Automations').click();
  await expect.poll(main).toContain('No rules yet');
  await page.reload();
  await expect.poll(main).toContain('No rules yet');

  expect(await background()).not.toBe(light);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(faults).toEqual([]);
});

async function registerElsewhere(name: string) {
  const { page } = await newVisit();
  await openSignedIn(page, '/en/backend/devices');
  await page.getByRole('button', { name: 'Register gateway' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Go to the gateway' }).waitFor();
}
