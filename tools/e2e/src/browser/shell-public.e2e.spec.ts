import { AxeBuilder } from '@axe-core/playwright';
import { LANGUAGE_COOKIE } from '@valvur/contracts';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { signIn } from '../test/customer.ts';
import { PUBLIC_PATHS, sitemapPaths } from '../test/publications.ts';
import { hydrated, watchLoads } from '../test/public-visit.ts';
import { choose, menuEntry, pauseClock, runProduct, signIn as signInOnPage, textOf } from './visit.ts';

const FIRST_LOAD_BUDGET_BYTES = 230_000;
const DAY_SECONDS = 24 * 60 * 60;

const { stack, newVisit } = runProduct();

const pathOf = (page: Page) => new URL(page.url()).pathname;

// Between them, the two visits also cover both themes and both widths.
it.each([
  { locale: 'tr', column: 0, colorScheme: 'dark', width: 360, details: ['/makale/', '/presentations/'] },
  {
    locale: 'en',
    column: 1,
    colorScheme: 'light',
    width: 1440,
    details: ['/en/article/', '/en/presentations/'],
  },
] as const)(
  'hydrates every public page in $locale within its budget, with no error and nothing for axe',
  { timeout: 180_000 },
  async ({ locale, column, colorScheme, width, details }) => {
    const { page, faults } = await newVisit({ locale, colorScheme, viewport: { width, height: 800 } });
    const load = await watchLoads(page);
    const listed = await sitemapPaths(stack());
    const detailPaths = details.map((start) => listed.find((path) => path.startsWith(start))!);

    for (const path of [...PUBLIC_PATHS.map((paths) => paths[column]), ...detailPaths]) {
      const { scriptBytes, ...nodes } = await load(path);
      const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
      expect({ path, over: Math.max(0, scriptBytes - FIRST_LOAD_BUDGET_BYTES) }).toEqual({ path, over: 0 });
      expect({ path, ...nodes, overflow, faults }).toEqual({
        path,
        added: 0,
        lost: 0,
        overflow: 0,
        faults: [],
      });
      expect({ path, found: await axeViolations(page) }).toEqual({ path, found: [] });
      // What axe itself did to the content policy.
      faults.length = 0;
    }
  },
);

it('reaches an article, and its other language, without loading a document', async () => {
  const { page, main, documentLoads } = await newVisit();
  const { items } = await (
    await fetch(`${stack().info.url}/api/v1/publications?kind=article&language=en`)
  ).json();
  const [{ title, slugs }] = items;
  const footerLink = (name: string) => page.getByRole('contentinfo').getByRole('link', { name });
  await page.goto('/en');
  await hydrated(page, 'en');

  await page.route('**/api/v1/publications?*', (route) => route.abort(), { times: 1 });
  await footerLink('FAQ').click();
  await expect.poll(main).toContain('This could not be loaded');

  await footerLink('Articles').click();
  await page.getByRole('link', { name: title }).click();
  await expect.poll(() => page.title()).toBe(`${title} · Valvur`);
  await page.getByLabel('Language: English').click();
  await page.getByRole('link', { name: 'Türkçe' }).click();

  await expect.poll(main).toContain('dk okuma');
  expect(pathOf(page)).toBe(`/makale/${slugs.tr}`);
  expect(await page.locator('link[hreflang=en]').getAttribute('href')).toBe(
    `${stack().info.url}/en/article/${slugs.en}`,
  );
  expect(documentLoads()).toBe(1);
});

it('opens a freshly loaded page at its top, wherever the last one was left', async () => {
  const { page } = await newVisit();
  await page.goto('/en/pricing');
  await hydrated(page, 'en');
  await page.evaluate('scrollTo({ top: 600, behavior: "instant" })');
  await page.goto('/ozellikler');
  await hydrated(page, 'tr');
  expect(await page.evaluate('scrollY')).toBe(0);
});

describe('the demo request', () => {
  const MESSAGE = 'We have 3 fridges.!!';
  const open = (page: Page) => page.getByRole('link', { name: 'Request a demo' }).first().click();

  it('is checked, survives failures and closing, and reaches staff', async () => {
    const { page } = await newVisit();
    const dialog = page.getByRole('dialog');
    const send = () => dialog.getByRole('button', { name: 'Send' }).click();
    await page.goto('/en');
    await hydrated(page, 'en');
    await open(page);
    await dialog.getByLabel('Name').fill('Şule <b>');
    await dialog.getByLabel('E-mail').fill('sule@clinic.example');
    await dialog.getByLabel('Phone').fill('+90 (555) 000 00 00');
    await dialog.getByLabel('Message').fill(` ${MESSAGE.slice(1)} `);
    await send();
    await dialog
      .getByText('Please fill in all fields, and the message must be at least 20 characters.')
      .waitFor();
    expect(await axeViolations(page, '[role=dialog]')).toEqual([]);

    await dialog.getByLabel('Message').fill(MESSAGE);
    for (const [status, text] of [
      [500, 'An error occurred, please try again.'],
      [429, 'Too many requests'],
    ] as const) {
      await page.route('**/demo-requests', (route) => route.fulfill({ status }), { times: 1 });
      await send();
      await dialog.getByText(text).waitFor();
    }
    await dialog.getByRole('button', { name: 'Close' }).click();
    await open(page);
    await send();
    await dialog.getByText('Your request has been successfully sent!').waitFor();

    const staff = await signIn(stack(), stack().info.accounts.staff);
    await expect
      .poll(() => staff.list('admin/demo-requests'))
      .toMatchObject([{ name: 'Şule <b>', message: MESSAGE, language: 'en' }]);
  });

  async function atTheHero() {
    const { page } = await newVisit();
    await page.clock.install();
    await pauseClock(page);
    await page.goto('/en');
    await hydrated(page, 'en');
    return page;
  }

  it('is offered after 40 seconds on the hero', async () => {
    const page = await atTheHero();
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.clock.runFor(39_999);
    await page.evaluate('fetch("/build.json")');
    expect(requests.filter((url) => url.endsWith('.js'))).toEqual([]);

    await page.clock.runFor(1);
    await page
      .getByRole('dialog', { name: 'See Silent Threats' })
      .getByRole('button', { name: 'Request a demo' })
      .click();
    await page.getByRole('dialog', { name: 'Request a demo' }).waitFor();
    expect(await page.getByRole('dialog').count()).toBe(1);
  });

  it.each(['is open', 'was closed'])('is not offered if a modal %s', async (state) => {
    const page = await atTheHero();
    const close = () => page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await open(page);
    await page.getByRole('dialog').waitFor();
    if (state === 'was closed') await close();
    await page.clock.runFor(40_000);
    if (state === 'is open') await close();

    // An offer that had opened, or was waiting its turn, would block this one.
    await open(page);
    await page.getByRole('dialog', { name: 'Request a demo' }).waitFor();
    expect(await page.getByText('See Silent Threats').count()).toBe(0);
  });
});

it('works out each plan, drops a promotion that ends meanwhile, and asks for a quote', async () => {
  const staff = await signIn(stack(), stack().info.accounts.staff);
  const promote = (endsOn: string) =>
    staff.call('PATCH', '/api/v1/admin/billing-settings', {
      promotion: { percent: 20, startsOn: '2020-01-01', endsOn },
    });
  await promote('2099-01-01');
  const { prices, minimumTermMonths } = (await staff.call('GET', '/api/v1/prices')).body;
  expect(minimumTermMonths).toBe(12);
  const priceOf = (charge: string) => (2 * prices.TRY[charge].gateway + 7 * prices.TRY[charge].sensor) / 100;
  /** Over two years, of which the first is discounted. */
  const totalsAt = (share: number) =>
    [
      12 * priceOf('rental_monthly') * (share + 1),
      priceOf('rental_yearly') * (share + 1),
      priceOf('purchase') * share + priceOf('maintenance'),
    ].map((total) =>
      expect.stringContaining(
        `₺${total.toLocaleString('en', { minimumFractionDigits: 2 })}in all, over 2 years`,
      ),
    );

  const { page, main } = await newVisit();
  const plans = () => page.getByRole('article').allTextContents();
  await page.clock.install();
  await page.goto('/en/pricing');
  await hydrated(page, 'en');
  await page.getByLabel('Gateways').fill('2.5');
  await expect.poll(main).toContain('Enter a whole number from 1 to 100,000');
  await page.getByLabel('Gateways').fill('2');
  await page.getByLabel('Sensors').fill('7');
  await page.getByLabel('Currency').selectOption('TRY');
  await page.getByLabel('Compare over').selectOption('2');
  await expect.poll(plans).toEqual(totalsAt(0.8));
  expect(await main()).toMatch(/Sample prices All prices are without VAT.*20% off/);

  await promote('2020-01-02');
  await page.clock.fastForward(60_000);
  await expect.poll(plans).toEqual(totalsAt(1));
  expect(await main()).not.toContain('% off');

  const dialog = page.getByRole('dialog', { name: 'Ask for a quote' });
  await page.getByRole('article', { name: 'Yearly rental' }).getByRole('link').click();
  await dialog.getByLabel('Name').fill('Sample Buyer');
  await dialog.getByLabel('E-mail').fill('buyer@clinic.example');
  await dialog.getByLabel('Phone').fill('555 000 00 00');
  await page.route('**/quote-requests', (route) => route.abort(), { times: 1 });
  await dialog.getByRole('button', { name: 'Send' }).click();
  await dialog.getByText('An error occurred, please try again.').waitFor();
  await dialog.getByRole('button', { name: 'Send' }).click();
  await expect
    .poll(() => staff.list('admin/quote-requests?search=Sample Buyer'))
    .toMatchObject([{ plan: 'rental_yearly', currency: 'TRY', quantities: { gateway: 2, sensor: 7 } }]);
});

describe('the home page', () => {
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
    expect(await header()).toContain('Sign in');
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
    await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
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

// Here because it needs a stack on which nobody has subscribed.
it('says that a password is wrong, and takes staff without a company to the admin area', async () => {
  const { page, main } = await newVisit();
  const { staff } = stack().info.accounts;
  await page.goto('/en/login');
  await signInOnPage(page, { ...staff, password: 'not the password' });
  await expect.poll(main).toContain('or password is wrong');
  await signInOnPage(page, staff);
  await page.waitForURL('/en/admin/companies');

  const firstWords = {
    Subscriptions: 'No subscriptions yet',
    Payments: 'No invoices yet',
    Reports: 'Monthly recurring',
    Users: staff.email,
    Companies: 'Export CSV',
  };
  for (const [name, words] of Object.entries(firstWords)) {
    await menuEntry(page, name).click();
    await expect.poll(main).toContain(words);
  }
});
