import { randomUUID } from 'node:crypto';
import type { WebSocketRoute } from 'playwright-core';
import { expect, it } from 'vitest';
import { signIn as signInByApi } from '../test/customer.ts';
import { choose, menuEntry, joinProduct, signIn, textOf } from './visit.ts';

const { stack, newVisit } = joinProduct();

it('guards a page, returns to it in the chosen language, and guards it again after logging out', async () => {
  const { page, main, faults } = await newVisit();
  await page.goto('/backend/alarms?state=firing');
  await expect.poll(main).toContain('Tekrar hoş geldiniz');
  expect(new URL(page.url()).pathname).toBe('/giris');

  await choose(page, 'Dil', 'English');
  await signIn(page, stack().info.accounts.customer);
  await page.waitForURL('/en/backend/alarms?state=firing');
  await page.getByRole('heading', { level: 1, name: 'Alarms' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');

  await choose(page, 'Language', 'Türkçe');
  await page.waitForURL('/backend/alarms?state=firing');
  await page.getByText('Dil: tr').waitFor();
  await page.getByRole('heading', { level: 1, name: 'Alarmlar' }).waitFor();
  expect(await page.title()).toBe('Alarmlar · Valvur');
  expect(faults).toEqual([]);

  await page.getByRole('button', { name: 'Çıkış yap' }).click();
  await page.getByText('Başarıyla çıkış yapıldı!').waitFor();
  await page.waitForURL(/\/giris/);
  await page.goto('/backend');
  await page.waitForURL('/giris?next=%2Fbackend');
});

it('keeps a customer out of the admin area, without fetching it', async () => {
  const { page, main, openSignedIn } = await newVisit();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openSignedIn('/en/admin/payments');
  await expect.poll(main).toContain('This area is for staff');
  expect(requests.filter((url) => url.includes('/remotes/'))).toEqual([]);
});

it('has the menu in order, and a page behind each entry', async () => {
  const { page, faults, openSignedIn, documentLoads } = await newVisit();
  const entries = [
    'Dashboard',
    'Devices',
    'Sensors',
    'Automations',
    'Screens',
    'Reports',
    'Support',
    'Notifications',
    'Alarms',
    'Telemetry',
    'Settings',
  ];
  await openSignedIn('/en/backend');
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect.poll(() => menu.getByRole('link').allInnerTexts()).toEqual(entries);

  for (const name of entries) {
    await menu.getByRole('link', { name }).click();
    await expect.poll(() => page.title()).toBe(`${name} · Valvur`);
  }
  expect([faults, documentLoads()]).toEqual([[], 1]);
});

it('tells an unknown page, a malformed id and an unknown gateway apart from a failure', async () => {
  const { page, main, openSignedIn } = await newVisit();
  for (const [path, text] of [
    ['/en/backend/devices/not-an-id', 'Page not found'],
    ['/en/nowhere', 'Page not found'],
    ['/BACKEND', 'Sayfa bulunamadı'],
    ['/yok', 'Sayfa bulunamadı'],
  ] as const) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect.poll(main).toContain(text);
  }
  await openSignedIn(`/en/backend/devices/${randomUUID()}`);
  await expect.poll(main).toContain('Gateway not found');
});

it('shows a failed request as a failure, not as an empty list, and recovers on a retry', async () => {
  const { page, main, openSignedIn } = await newVisit();
  // Without a live connection, nothing but the button fetches again.
  await page.routeWebSocket('**/realtime/v1', () => {});
  await page.route('**/api/v1/rules?*', (route) => route.abort());
  await openSignedIn('/en/backend/automations');
  await expect.poll(main).toContain('The server cannot be reached');

  await page.unroute('**/api/v1/rules?*');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(main).toContain('Anywhere in the company');
});

it('warns while the live connection is down, then fetches what it missed', async () => {
  const { page, main, openSignedIn } = await newVisit();
  const banner = page.getByText('The live connection is down');
  let isCut = false;
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket('**/realtime/v1', async (route) => {
    socket = route;
    if (isCut) await route.close();
    else route.connectToServer();
  });
  // Sites are never polled, so only the reconnection can bring the new one.
  await openSignedIn('/en/backend/settings/sites');
  await expect.poll(main).toContain('No sites yet');

  isCut = true;
  await socket?.close();
  await banner.waitFor();
  await (await signInByApi(stack())).create('sites', { name: 'Added meanwhile', timeZone: 'UTC' });

  isCut = false;
  await banner.waitFor({ state: 'detached' });
  await expect.poll(main).toContain('Added meanwhile');
});

it('is usable on a phone, and remembers the theme', async () => {
  const { page, main, openSignedIn, faults } = await newVisit({
    viewport: { width: 390, height: 844 },
    colorScheme: 'light',
  });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  await openSignedIn('/en/backend');
  const light = await background();

  await page.getByRole('button', { name: 'Menu' }).click();
  await choose(page, 'Theme', 'Dark');
  await menuEntry(page, 'Automations').click();
  await expect.poll(main).toContain('Anywhere in the company');
  await page.reload();
  await expect.poll(main).toContain('Anywhere in the company');

  expect(await background()).not.toBe(light);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(faults).toEqual([]);
});

it('records a delivery as it happens, and gives its time in the chosen zone', async () => {
  const { page, main, openSignedIn } = await newVisit({ timezoneId: 'Europe/Istanbul' });
  await openSignedIn('/en/backend/notifications');
  await expect.poll(main).toContain('No messages yet');

  const customer = await signInByApi(stack());
  const { rule, report } = await customer.fridge();
  await customer.create('rules', rule);
  await expect.poll(() => report(12).then(() => customer.list('deliveries'))).toHaveLength(1);
  const [{ to, queuedAt }] = await customer.list('deliveries');
  await expect.poll(main).toContain(`${to} E-mail Handed to the provider`);

  const timeIn = (timeZone: string) =>
    new Date(queuedAt).toLocaleTimeString('en-US', { timeZone }).replaceAll(/\s/g, ' ');
  const shown = textOf(page.locator('main time'));
  expect(await shown()).toContain(timeIn('Europe/Istanbul'));

  await menuEntry(page, 'Settings').click();
  await expect
    .poll(main)
    .toContain(`${stack().info.accounts.customer.email} Change e-mail address Role Owner`);
  await page.getByRole('combobox', { name: 'Time zone' }).fill('tokyo');
  await page.getByRole('option', { name: 'Asia/Tokyo' }).click();
  await page.getByText('Saved.').waitFor();
  await page.goto('/en/backend/notifications');
  await expect.poll(shown).toContain(timeIn('Asia/Tokyo'));
  // A remote's pages get the zone too.
  await page.goto('/en/screen/test');
  await expect.poll(main).toContain('Asia/Tokyo');
});

it('says so while logging out, and when it fails', async () => {
  const { page, openSignedIn } = await newVisit();
  const answer = Promise.withResolvers<void>();
  await page.route('**/auth/v1/logout*', (route) => answer.promise.then(() => route.abort()));
  await openSignedIn('/en/backend/settings');
  await page.getByRole('main').getByRole('button', { name: 'Log out' }).click();
  await page.getByText('Logging out...').waitFor();

  answer.resolve();
  await page.getByText('Failed to log out!').waitFor();
  expect(await page.getByText('Logging out...').count()).toBe(0);
});
