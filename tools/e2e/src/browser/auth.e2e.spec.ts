import { readFile } from 'node:fs/promises';
import { startDnsServer, startOpenIdProvider, type TestDns, type TestOpenIdProvider } from '@valvur/testing';
import { TOTP } from 'otpauth';
import type { Locator, Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { type Customer, signIn as signInByApi } from '../test/customer.ts';
import { choose, menuEntry, pauseClock, runProduct, signIn, textOf } from './visit.ts';

const PASSWORD = 'sample horse battery';
const NEW_PASSWORD = 'another sample staple';

let provider: TestOpenIdProvider;
let dns: TestDns;

const { stack, newVisit } = runProduct(async () => {
  [provider, dns] = [await startOpenIdProvider(), await startDnsServer()];
  return {
    env: {
      OPENID_PROVIDERS: provider.setting,
      DNS_SERVERS: dns.setting,
      ALLOW_PRIVATE_SSO_ISSUERS: 'true',
      STAFF_NEED_SECOND_FACTOR: 'true',
    },
  };
});

afterAll(() => {
  provider?.stop();
  dns?.stop();
});

/** The link and the code of the first message to an address that has the given words. */
async function messageTo(address: string, words = '') {
  const find = async () => {
    const messages = (await (await fetch(`${stack().info.inboxUrl}/messages`)).json()) as {
      to: string;
      text: string;
    }[];
    return messages.find(({ to, text }) => to === address && text.includes(words))?.text;
  };
  await expect.poll(find).toBeDefined();
  const text = (await find())!;
  return { link: /http\S+/.exec(text)?.[0] ?? '', code: /: (\d{6})\b/.exec(text)?.[1] ?? '' };
}

/** The owner of a new company, signed up through the API. */
async function newOwner(email: string, companyName: string) {
  const post = (path: string, body: unknown) =>
    fetch(`${stack().info.url}/auth/v1/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  const account = { email, password: PASSWORD };
  await post('signup', { ...account, data: { company_name: companyName, language: 'en' } });
  await post('verify', { email, type: 'signup', token: (await messageTo(email)).code });
  return { account, api: await signInByApi(stack(), account) };
}

async function openAs(account: { email: string; password: string }, path: string) {
  const visit = await newVisit();
  await visit.page.goto(path);
  await signIn(visit.page, account);
  await visit.page.waitForURL(path);
  return visit;
}

const press = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true }).click();

async function fill(scope: Page | Locator, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(text);
}

async function enterCode(page: Page, code: string) {
  await fill(page, { Code: code });
  await press(page, 'Verify');
}

const sidebarOf = (page: Page) => textOf(page.getByRole('banner'));

/** Goes from the choice of a method to the QR code, and returns the app that scanned it. */
async function scanCode(page: Page) {
  await press(page, 'Continue');
  const secret = await page.getByRole('figure', { name: 'Setup key' }).locator('code').innerText();
  const image = page.getByRole('img', { name: 'QR code' });
  await expect
    .poll(() => image.evaluate((element) => Reflect.get(element, 'naturalWidth')))
    .toBeGreaterThan(0);
  return new TOTP({ secret });
}

it('signs up in Turkish, and reaches the panel by a link that opening does not use up', async () => {
  const { page, main } = await newVisit();
  const email = 'founder@signup.example';
  await page.goto('/kayit');
  await fill(page, {
    'Ad soyad': 'Örnek Kişi',
    'Şirket adı': 'Örnek Soğuk Depo',
    'E-posta veya telefon': email,
    Şifre: '12345678',
  });
  await press(page, 'Hesabımı oluştur');
  await expect.poll(main).toMatch(/yalnızca rakamlardan.*sızdırılmış/);
  await fill(page, { Şifre: PASSWORD });
  await press(page, 'Hesabımı oluştur');
  await expect.poll(main).toContain(`${email} adresine bir e-posta gönderdik`);

  const { link } = await messageTo(email);
  await page.goto(link);
  await expect.poll(main).toContain('Adresinizi onaylayın');
  const elsewhere = await newVisit();
  await elsewhere.page.goto(link);
  await press(elsewhere.page, 'Devam et');
  await expect.poll(sidebarOf(elsewhere.page)).toContain('Örnek Soğuk Depo');
  expect(elsewhere.faults).toEqual([]);

  await press(page, 'Devam et');
  await expect.poll(main).toContain('Bu bağlantı kullanılmış');
});

it('resets a forgotten password', async () => {
  const { account } = await newOwner('forgetful@reset.example', 'Sample Reset');
  const { page, main, faults } = await newVisit();
  await page.goto('/en/login');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await fill(page, { 'E-mail': account.email });
  await press(page, 'Send the link');

  await page.goto((await messageTo(account.email, 'type=recovery')).link);
  await press(page, 'Continue');
  await fill(page, { 'New password': NEW_PASSWORD, 'Repeat the password': PASSWORD });
  await press(page, 'Save the password');
  await expect.poll(main).toContain('The two passwords differ');
  await fill(page, { 'Repeat the password': NEW_PASSWORD });
  await press(page, 'Save the password');
  await page.waitForURL('/en/backend');

  expect((await signInByApi(stack(), { ...account, password: NEW_PASSWORD })).token).toBeTruthy();
  expect(faults).toEqual([]);
});

it('enrols an authenticator app, and asks for its code at the next login', async () => {
  const { account } = await newOwner('careful@totp.example', 'Sample Factor');
  const { page, main, faults } = await openAs(account, '/en/backend/settings');
  await press(page, 'Add a method');
  const app = await scanCode(page);
  await enterCode(page, app.generate());
  await expect.poll(main).toContain('My phone Authenticator app');
  expect(faults).toEqual([]);

  await press(page.getByRole('main'), 'Log out');
  await signIn(page, account);
  await expect.poll(main).toContain('One more step');
  await page.goto('/en/backend/alarms');
  await enterCode(page, app.generate({ timestamp: 0 }));
  await expect.poll(main).toContain('The code is wrong');
  // Each code works once, and the next one is accepted already.
  await enterCode(page, app.generate({ timestamp: Date.now() + 30_000 }));
  await page.getByRole('heading', { level: 1, name: 'Alarms' }).waitFor();

  await menuEntry(page, 'Settings').click();
  await press(page, 'Remove');
  await press(page, 'Yes, Delete');
  await expect.poll(main).toContain('Two-step verification Off');
});

it('leads to a second factor by SMS as soon as the company requires one', async () => {
  const { api } = await newOwner('strict@policy.example', 'Sample Policy');
  const account = { email: 'member@policy.example', password: PASSWORD };
  await api.create('invitations', { email: account.email, role: 'admin' });
  const token = new URL((await messageTo(account.email)).link).searchParams.get('token');
  await api.call('POST', '/api/v1/invitations/acceptance', { token, password: PASSWORD });
  const { page, main } = await openAs(account, '/en/backend/automations');
  await expect.poll(main).toContain('Anywhere in the company');

  // Only an owner who has passed a second factor may require one.
  const { id, totp } = (await api.call('POST', '/auth/v1/factors', { factor_type: 'totp' })).body;
  const challenge = (await api.call('POST', `/auth/v1/factors/${id}/challenge`, {})).body;
  const answer = { challenge_id: challenge.id, code: new TOTP({ secret: totp.secret }).generate() };
  const raised = (await api.call('POST', `/auth/v1/factors/${id}/verify`, answer)).body;
  const headers = { authorization: `Bearer ${raised.access_token}` };
  expect((await api.call('PATCH', '/api/v1/company', { requiresSecondFactor: true }, headers)).status).toBe(
    204,
  );

  await page.getByRole('link', { name: 'Set it up' }).click();
  await page.getByRole('button', { name: 'Method' }).click();
  await page.getByRole('option', { name: 'Text message' }).click();
  await fill(page, { Phone: '+905550000002' });
  await press(page, 'Continue');
  await press(page, 'Text me a code');
  await enterCode(page, (await messageTo('+905550000002')).code);
  await expect.poll(main).toContain('Anywhere in the company');
});

it('leads staff to set a second factor up before the admin area', async () => {
  const { page, main } = await newVisit();
  await page.goto('/en/admin/payments');
  await signIn(page, stack().info.accounts.staff);
  await enterCode(page, (await scanCode(page)).generate());
  await expect.poll(main).toContain('Payments');
  expect(new URL(page.url()).pathname).toBe('/en/admin/payments');
});

it('joins by invitation, switches company, and follows a change of access', async () => {
  const host = await newOwner('host@first.example', 'Sample First');
  const other = await newOwner('host@second.example', 'Sample Second');
  const email = 'guest@invited.example';
  await host.api.register('Fridge of the first');
  await other.api.register('Fridge of the second');
  const { page, main, faults } = await newVisit();

  await host.api.create('invitations', { email, role: 'viewer', language: 'en' });
  await page.goto((await messageTo(email, 'Sample First')).link);
  await fill(page, { 'Full name': 'Sample Guest', Password: PASSWORD });
  await press(page, 'Accept the invitation');
  await expect.poll(main).toContain('Fridge of the first');

  await other.api.create('invitations', { email, role: 'admin', language: 'en' });
  await page.goto((await messageTo(email, 'Sample Second')).link);
  await press(page, 'Accept the invitation');
  await expect.poll(main).toContain('Fridge of the second');
  await menuEntry(page, 'Settings').click();
  const settingsPages = textOf(page.getByRole('navigation', { name: 'Settings pages' }));
  await expect.poll(settingsPages).toBe('My account Sites Members API keys Audit trail');

  await page.goto('/en/backend');
  await expect.poll(main).toContain('Fridge of the second');
  await choose(page, 'Switch company', 'Sample First');
  await expect.poll(main).toContain('Fridge of the first');
  await host.api.register('Added while watching');
  await expect.poll(main).toContain('Added while watching');
  expect(await main()).not.toContain('Fridge of the second');
  expect(faults).toEqual([]);

  async function remove(api: Customer) {
    const members: { id: string; address: string }[] = await api.list('members');
    await api.call('DELETE', `/api/v1/members/${members.find(({ address }) => address === email)?.id}`, {});
  }
  await remove(host.api);
  await expect.poll(main).toContain('Fridge of the second');

  await remove(other.api);
  await fill(page, { 'Company name': 'Sample Own' });
  await press(page, 'Create the company');
  await expect.poll(sidebarOf(page)).toContain('Sample Own');
});

it('changes the name, phone, e-mail address and password, exports the account, and deletes it', async () => {
  const { account } = await newOwner('leaver@settings.example', 'Sample Settings');
  const { page, main, faults } = await openAs(account, '/en/backend/settings');
  const phone = '+905550000001';
  const email = 'moved@settings.example';

  await press(page, 'Change name');
  await fill(page, { 'Full name': 'Sample Leaver' });
  await press(page, 'Save');
  await press(page, 'Add a number');
  await fill(page, { Phone: '+90 555 000 00 01' });
  await press(page, 'Send a code');
  await enterCode(page, (await messageTo(phone)).code);
  await expect.poll(main).toMatch(/Sample Leaver.*\+905550000001/);

  await press(page, 'Change e-mail address');
  await fill(page, { 'New e-mail address': email });
  await press(page, 'Send a code');
  await enterCode(page, (await messageTo(account.email, 'must both confirm')).code);
  await page.getByText(`your new address, ${email}`).waitFor();
  expect(await main()).toContain(account.email);
  await enterCode(page, (await messageTo(email)).code);
  await expect.poll(main).toContain(email);

  await press(page, 'Change password');
  await fill(page, {
    'Current password': PASSWORD,
    'New password': NEW_PASSWORD,
    'Repeat the password': NEW_PASSWORD,
  });
  await press(page, 'Save the password');
  await page.getByText('Your password has been changed').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).user.email).toBe(email);
  expect(faults).toEqual([]);
  expect(await axeViolations(page, 'main')).toEqual([]);

  const byPhone = await openAs({ email: phone, password: NEW_PASSWORD }, '/en/backend/settings');
  await press(byPhone.page, 'End session');
  await page.waitForURL(/\/en\/login/);

  await press(byPhone.page, 'Delete my account');
  await press(byPhone.page, 'No password? Get a code instead');
  await fill(byPhone.page, { Code: (await messageTo(email, 'confirm a change')).code });
  await press(byPhone.page, 'Yes, Delete');
  await byPhone.page.waitForURL(/\/en\/login/);
  expect((await signInByApi(stack(), { email, password: NEW_PASSWORD })).token).toBeUndefined();
});

it('signs in with a one-time code, and refreshes the session only while the tab is visible', async () => {
  const { email } = stack().info.accounts.customer;
  const { page } = await newVisit();
  await page.clock.install();
  await page.goto('/en/backend/supports');
  await page.getByRole('link', { name: 'Use a one-time code' }).click();
  await page.getByRole('heading', { name: 'Sign in with a code' }).waitFor();
  await fill(page, { 'E-mail or phone': email });
  await press(page, 'Send a code');
  await enterCode(page, (await messageTo(email, 'type=magiclink')).code);
  await page.waitForURL('/en/backend/supports');

  // The panel's live connection rightly asks for a token whether or not it is seen; a public page has none.
  await page.goto('/en');
  await page.getByText(email).first().waitFor();
  await pauseClock(page);
  let refreshes = 0;
  page.on('request', (request) => (refreshes += Number(request.url().includes('grant_type=refresh_token'))));
  const become = (state: string) =>
    page.evaluate(`Object.defineProperty(document, 'visibilityState', { value: '${state}', configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);

  await become('hidden');
  await page.clock.runFor('59:50');
  // A request of our own, so that any made before it has been counted.
  await page.evaluate(`fetch('/build.json').then(() => {})`);
  expect(refreshes).toBe(0);

  await become('visible');
  await expect.poll(() => refreshes).toBeGreaterThan(0);
});

it('signs in with a provider, and comes back to the page that was asked for', async () => {
  const { page, main, faults } = await newVisit();
  provider.person = { email: 'newcomer@provider.example', name: 'Sample Newcomer' };
  await page.goto('/en/backend/settings');
  await press(page, 'Continue with Sample ID');
  await expect.poll(main).toMatch(/newcomer@provider\.example.*Sample ID Linked/);
  expect(faults).toEqual([]);

  await press(page, 'Unlink');
  await press(page, 'Yes, Unlink');
  await expect.poll(main).toContain('Sample ID Not linked');

  await page.goto('/en/signed-in?error=access_denied&error_code=provider_email_needs_verification');
  await expect.poll(main).toContain('The provider has not verified your e-mail address');
});

it("signs in through a company's own provider, and offers no change of credentials then", async () => {
  const { api } = await newOwner('owner@sso.example', 'Sample Hospital');
  const settings = { domain: 'sso.example', issuer: provider.issuer, clientId: provider.ssoClientId };
  const { dnsRecord } = (await api.call('PUT', '/api/v1/sso', settings)).body;
  dns.txt.set(dnsRecord.name, dnsRecord.value);
  await api.call('POST', '/api/v1/sso/verification', {});
  provider.person = { email: 'nurse@sso.example' };

  const { page, main, faults } = await newVisit();
  await page.goto('/en/backend/settings');
  await page.getByRole('link', { name: 'Use single sign-on' }).click();
  await fill(page, { 'Work e-mail': 'nurse@sso.example' });
  await press(page, 'Continue');
  await page.waitForURL('/en/backend/settings');

  await expect.poll(main).toMatch(/Viewer · Sample Hospital.*through your company’s single sign-on/);
  expect(await main()).not.toContain('Change password');
  expect(faults).toEqual([]);
});

it('has no accessibility or policy fault on the ways in, even on a phone', async () => {
  const { page, faults } = await newVisit({ viewport: { width: 390, height: 844 } });
  const violations = [];
  for (const path of [
    '/giris',
    '/giris/kod',
    '/giris/kurumsal',
    '/kayit',
    '/sifremi-unuttum',
    '/sifre-sifirla',
    '/confirm',
  ]) {
    await page.goto(path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect([faults, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([[], 390]);
    violations.push(...(await axeViolations(page)));
    faults.length = 0;
  }
  expect(violations).toEqual([]);
});
