import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { LANGUAGE_COOKIE } from '@valvur/contracts';
import type { Page, Response } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { choose, runProduct, textOf } from './visit.ts';

const FIRST_LOAD_BUDGET_BYTES = 230_000;
const DAY_SECONDS = 24 * 60 * 60;

const { stack, newVisit } = runProduct();

/** Only a running application stores the language, so the cookie is the sign of hydration. */
const hydrated = (page: Page, language: string) =>
  expect.poll(() => page.evaluate('document.cookie')).toContain(`${LANGUAGE_COOKIE.name}=${language}`);

const pathOf = (page: Page) => new URL(page.url()).pathname;

describe('the home page', () => {
  it.each([
    ['tr', '/'],
    ['en', '/en'],
  ])('hydrates in %s with no node replaced and no error', async (language, path) => {
    const { page, faults } = await newVisit({ locale: language });
    // Deferred scripts run after this event, so these are the nodes that were served.
    await page.addInitScript(`document.addEventListener('readystatechange', () => {
      window.served = [...document.querySelectorAll('#root *')];
    }, { once: true })`);
    await page.goto(path);
    await hydrated(page, language);

    const { served, now, lost } = await page.evaluate<{ served: number; now: number; lost: number }>(`({
      served: served.length,
      now: document.querySelectorAll('#root *').length,
      lost: served.filter((node) => !node.isConnected).length,
    })`);
    expect(served).toBeGreaterThan(100);
    expect({ now, lost, faults }).toEqual({ now: served, lost: 0, faults: [] });
  });

  it('stays within its budget of JavaScript', async () => {
    const { page } = await newVisit();
    const scripts: Response[] = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response);
    });
    await page.goto('/en');
    await hydrated(page, 'en');

    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(FIRST_LOAD_BUDGET_BYTES);
  });

  it('reads without JavaScript, and only the panel asks for it', async () => {
    const { page, main } = await newVisit({ javaScriptEnabled: false });
    await page.goto('/en');
    expect(await main()).toContain('Know the moment a room goes wrong');
    expect(await page.locator('noscript div').isVisible()).toBe(false);
    await page.goto('/en/login');
    expect(await page.locator('noscript div').isVisible()).toBe(true);
  });

  it('links a user to the panel, and takes a failed lookup for no user', async () => {
    const { page, openSignedIn, faults } = await newVisit();
    const header = textOf(page.getByRole('banner'));
    const { email } = stack().info.accounts.customer;
    await openSignedIn('/en/backend/settings');
    await page.goto('/en');
    await page.getByRole('banner').getByRole('link', { name: email }).click();
    await page.getByRole('navigation', { name: 'Menu' }).waitFor();
    expect(pathOf(page)).toBe('/en/backend');

    await page.route('**/auth/v1/user', (route) => route.abort());
    await page.goto('/en');
    await expect.poll(() => faults.join()).toContain('Could not fetch the user');
    expect(await header()).toContain('Log in');
  });
});

describe('the language', () => {
  it('comes from the route, then the cookie, then the browser', async () => {
    const { page, main } = await newVisit({ locale: 'en-GB' });
    await page.goto('/');
    expect(pathOf(page)).toBe('/en');
    await hydrated(page, 'en');

    await page.goto('/giris');
    await expect.poll(main).toContain('Tekrar hoş geldiniz');
    await page.goto('/');
    expect(pathOf(page)).toBe('/');
    expect(await page.locator('html').getAttribute('lang')).toBe('tr');
  });

  it('is chosen by flag and native name, on the same page, and kept for 365 days', async () => {
    const { page, documentLoads, faults } = await newVisit();
    const { url } = stack().info;
    await page.goto('/giris?next=%2Fbackend');
    const flags: string[] = [];
    page.on('response', (response) => {
      if (response.ok()) flags.push(response.url());
    });
    await page.getByRole('button', { name: 'Dil: Türkçe' }).click();
    await expect.poll(() => flags.join()).toMatch(/\/us\.\w+\.svg/);
    await page.keyboard.press('Escape');

    await choose(page, 'Dil', 'English');
    await page.getByText('Language: en').waitFor();
    expect(page.url()).toBe(`${url}/en/login?next=%2Fbackend`);
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ name: LANGUAGE_COOKIE.name, value: 'en', path: '/' });
    expect((cookie!.expires - Date.now() / 1000) / DAY_SECONDS).toBeCloseTo(365, 1);
    expect([documentLoads(), faults]).toEqual([1, []]);
  });

  it('has its `hreflang` links follow the page, from a served one onwards', async () => {
    const { page, main } = await newVisit();
    const alternates = () =>
      page.evaluate(
        `[...document.querySelectorAll('link[hreflang]')].map((link) => link.hreflang + ' ' + new URL(link.href).pathname)`,
      );
    await page.goto('/en');
    await hydrated(page, 'en');
    expect(await alternates()).toEqual(['tr /', 'en /en']);
    await page.getByRole('banner').getByRole('link', { name: 'Log in' }).click();
    await expect.poll(main).toContain('Welcome back');
    expect(await alternates()).toEqual(['tr /giris', 'en /en/login']);
    expect(await page.title()).toBe('Sign in · Valvur');
  });
});

// One page or more of each layout.
it.each([
  { account: undefined, paths: ['/en', '/giris', '/en/screen/example', '/screen/test'] },
  { account: 'customer', paths: ['/en/backend/settings', '/backend/notifications', '/en/admin/offer'] },
  { account: 'staff', paths: ['/en/admin/companies'] },
] as const)(
  'breaks neither the content policy nor axe, in either theme: $paths',
  async ({ account, paths }) => {
    const { page, faults, openSignedIn } = await newVisit({ reducedMotion: 'reduce' });
    if (account) await openSignedIn(paths[0], account);

    for (const path of paths) {
      await page.goto(path);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await hydrated(page, path.startsWith('/en') ? 'en' : 'tr');
      expect({ path, faults }).toEqual({ path, faults: [] });

      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        // Without preloading, axe fetches no stylesheets of its own.
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
        expect({ path, colorScheme, found }).toEqual({ path, colorScheme, found: [] });
      }
    }
  },
);
