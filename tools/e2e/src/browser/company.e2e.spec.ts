import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startDnsServer, startOpenIdProvider, type TestDns, type TestOpenIdProvider } from '@valvur/testing';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { type Customer, inboxOf, signIn as signInToApi } from '../test/customer.ts';
import { act, press, select, tick } from './controls.ts';
import { menuEntry, runProduct, signIn, textOf } from './visit.ts';

const SETTINGS = '/en/backend/settings';
const COVER = join(import.meta.dirname, '../../../../frontends/shell/public/icons/app-512.png');

let provider: TestOpenIdProvider;
let dns: TestDns;
let owner: Customer;

// The tests build on each other, in one company: the audit trail must then tell of them all.
const product = runProduct(async () => {
  [provider, dns] = await Promise.all([startOpenIdProvider(), startDnsServer()]);
  return { env: { DNS_SERVERS: dns.setting, ALLOW_PRIVATE_SSO_ISSUERS: 'true' } };
});

beforeAll(async () => {
  owner = await signInToApi(product.stack());
});

afterAll(() => {
  provider?.stop();
  dns?.stop();
});

async function open(path: string, account = product.stack().info.accounts.customer) {
  const visit = await product.newVisit();
  const { page, faults } = visit;
  await page.goto(path);
  await signIn(page, account);
  await page.waitForURL(path);

  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  /** The browser logs each refusal by the API, and a test that provokes one lists its status. */
  async function expectSoundPage(refusals: number[] = []) {
    expect(faults.map((fault) => Number(/status of (\d+)/.exec(fault)?.[1]) || fault)).toEqual(refusals);
    // Outside these, react-aria's announcement of a pending button outlives the button by some seconds.
    expect(await axeViolations(page, 'main, [role$=dialog]')).toEqual([]);
  }
  return { ...visit, dialog, dialogText: textOf(dialog), expectSoundPage };
}

function addSite(name: string) {
  return owner.create('sites', { name, timeZone: 'Europe/Istanbul' });
}

/** Accepts the invitation that was mailed to this address, and gives the new account. */
async function accept(email: string) {
  const token = await vi.waitUntil(
    async () => {
      const response = await fetch(`${product.stack().info.inboxUrl}/messages`);
      const messages = (await response.json()) as { to: string; text: string }[];
      return /token=([\w.-]+)/.exec(messages.find(({ to }) => to === email)?.text ?? '')?.[1];
    },
    { timeout: 30_000 },
  );
  const password = 'Sample-passphrase-41';
  expect(await owner.call('POST', '/api/v1/invitations/acceptance', { token, password })).toMatchObject({
    status: 204,
  });
  return { email, password };
}

it('renames the company, and requires a second factor only of an owner who has one', async () => {
  const { page, main, expectSoundPage } = await open(`${SETTINGS}/company`);
  await page.getByLabel('Company name').fill('Sample Clinic');
  await tick(page, 'Require two-step verification');
  await press(page, 'Save');
  await expect.poll(main).toContain('your own account has no second factor');

  await tick(page, 'Require two-step verification');
  await press(page, 'Save');
  await page.getByText('The company’s settings are saved.').waitFor();
  expect(await owner.list('companies')).toMatchObject([
    { name: 'Sample Clinic', requiresSecondFactor: false },
  ]);
  await expectSoundPage([403]);
});

it('adds, edits and deletes a site', async () => {
  const { page, main, dialogText, expectSoundPage } = await open(`${SETTINGS}/sites`);
  await press(page, 'Add site');
  await page.getByLabel('Name', { exact: true }).fill('İzmir deposu');
  await page.getByLabel('Coordinates').fill('38,42');
  await press(page, 'Save');
  await expect.poll(dialogText).toContain('Enter a latitude');
  await page.getByLabel('Coordinates').fill('38,42 27,14');
  await press(page, 'Save');
  await expect.poll(main).toContain('İzmir deposu 38.42, 27.14 Europe/Istanbul');

  await act(page, 'İzmir deposu', 'Edit');
  await page.getByRole('combobox', { name: 'Time zone' }).fill('tallinn');
  await page.getByRole('option', { name: 'Europe/Tallinn' }).click();
  await press(page, 'Save');
  await expect.poll(main).toContain('İzmir deposu 38.42, 27.14 Europe/Tallinn');

  await page.goto('/en/backend');
  await expect.poll(main).toMatch(/Weather is not turned on .*WEATHER_URL/);
  await page.goBack();

  await act(page, 'İzmir deposu', 'Delete');
  await press(page, 'Yes, Delete');
  await expect.poll(main).not.toContain('İzmir deposu');
  await expectSoundPage();
});

it('invites an admin for one site, who must then register gateways there', async () => {
  await addSite('North depot');
  await addSite('South depot');
  const { page, main, dialogText, expectSoundPage } = await open(`${SETTINGS}/members`);
  await press(page, 'Invite member');
  await page.getByLabel('E-mail').fill('north@clinic.example');
  await select(page, 'Role', 'Admin');
  await tick(page, 'Limit to some sites');
  await press(page, 'Send invitation');
  await expect.poll(dialogText).toContain('Tick at least one.');
  await expectSoundPage();
  await tick(page, 'North depot');
  await press(page, 'Send invitation');
  await expect.poll(main).toMatch(/Open invitations.*north@clinic.example Admin North depot/);

  const admin = await open('/en/backend/devices', await accept('north@clinic.example'));
  await admin.page.getByRole('link', { name: 'Add a gateway' }).click();
  await admin.page.getByLabel('Name', { exact: true }).fill('Cold room');
  await press(admin.page, 'Add and continue');
  await expect.poll(admin.main).toContain('Choose one from the list.');
  await admin.page.getByRole('combobox', { name: 'Site' }).click();
  await expect.poll(textOf(admin.page.getByRole('option'))).toBe('North depot');
  await admin.page.getByRole('option').click();
  await press(admin.page, 'Add and continue');
  await press(admin.page, 'Watch it connect');
  await press(admin.page, 'Go to the gateway');
  await expect.poll(admin.main).toContain('Cold room Not connected yet North depot');
  await admin.page.goto('/en/backend/devices');
  await expect.poll(admin.main).toContain('Cold room North depot');
});

it('changes and removes a member and withdraws an invitation, but keeps the last owner', async () => {
  await owner.create('invitations', { email: 'nurse@clinic.example', role: 'viewer' });
  await owner.create('invitations', { email: 'typo@clinic.example', role: 'viewer' });
  await accept('nurse@clinic.example');
  const { page, main, dialogText, expectSoundPage } = await open(`${SETTINGS}/members`);

  await act(page, 'nurse@clinic.example', 'Change role and sites');
  await select(page, 'Role', 'Operator');
  await press(page, 'Save');
  await expect.poll(main).toContain('nurse@clinic.example Operator All sites');
  await act(page, 'nurse@clinic.example', 'Remove from the company');
  await press(page, 'Yes, Remove');
  await act(page, 'typo@clinic.example', 'Withdraw invitation');
  await press(page, 'Yes, Withdraw');
  await expect.poll(main).not.toMatch(/nurse@|typo@/);

  await act(page, '(you)', 'Remove from the company');
  await press(page, 'Yes, Remove');
  await expect.poll(dialogText).toContain('A company must keep an owner.');
  await press(page, 'Cancel');
  await expectSoundPage([409]);
});

it('lets an admin neither touch nor make an owner', async () => {
  await owner.create('invitations', { email: 'admin@clinic.example', role: 'admin' });
  const { page, main } = await open(`${SETTINGS}/members`, await accept('admin@clinic.example'));
  await expect.poll(main).toMatch(/Owner All sites.*admin@clinic.example \(you\)/);
  expect(await page.getByRole('row', { name: 'Owner' }).getByRole('button').count()).toBe(0);

  await act(page, '(you)', 'Change role and sites');
  await page.getByRole('button', { name: /Role$/ }).click();
  await expect.poll(textOf(page.getByRole('option'))).toBe('Viewer Operator Admin');
});

it('shows an API key once; it works until it is revoked', async () => {
  const { page, main, dialog, expectSoundPage } = await open(`${SETTINGS}/api-keys`);
  await press(page, 'Create key');
  await page.getByLabel('Name', { exact: true }).fill('Stock system');
  await tick(page, 'Read devices');
  await select(page, 'Expires', 'In 30 days');
  await press(page, 'Create');

  const example = await dialog.getByRole('figure', { name: 'Example request' }).locator('code').innerText();
  const [, secret, url] = /^curl -H 'Authorization: Bearer (vlv_\w+)' '(\S+)'$/.exec(example)!;
  const useKey = async () => (await fetch(url!, { headers: { authorization: `Bearer ${secret}` } })).status;
  expect(await useKey()).toBe(200);
  const [{ createdAt, expiresAt }] = await owner.list('api-keys');
  expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(30, 1);

  await press(page, 'I have copied it');
  await expect.poll(main).toContain(`Stock system vlv_…${secret!.slice(-4)} Read devices All sites`);
  expect(await page.content()).not.toContain(secret);
  await expectSoundPage();

  await act(page, 'Stock system', 'Revoke');
  await press(page, 'Yes, Revoke');
  await expect.poll(main).toContain('No API keys yet');
  await expect.poll(useKey).toBe(401);
});

it('sets single sign-on up, verifies its domain and turns it off', async () => {
  const { page, main, expectSoundPage } = await open(`${SETTINGS}/sso`);
  const { url } = product.stack().info;
  await expect.poll(main).toContain(`${url}/sso* Redirect address (English) ${url}/en/sso*`);
  await page.getByLabel('Issuer address').fill(provider.issuer);
  await page.getByLabel('Client ID').fill(provider.ssoClientId);
  await page.getByLabel('E-mail domain').fill('Clinic.example');
  await press(page, 'Add group');
  await page.getByRole('textbox', { name: 'Group 1' }).fill('nurses');
  await select(page, 'Role of group 1', 'Operator');
  await select(page, 'Role for everyone else', 'None: refuse them');
  await tick(page, 'Make it the only way in');
  await press(page, 'Save');

  await press(page, 'Verify domain');
  await expect.poll(main).toContain('The TXT record was not found.');
  const shown = (name: string) => page.getByRole('figure', { name }).locator('code').innerText();
  dns.txt.set(await shown('TXT record name'), await shown('TXT record value'));
  await press(page, 'Verify domain');
  await expect.poll(main).toContain('clinic.example is verified.');
  expect((await owner.call('GET', '/api/v1/sso')).body.connection).toMatchObject({
    verified: true,
    settings: { groupRoles: [{ group: 'nurses', role: 'operator' }], defaultRole: null, required: true },
  });
  await expectSoundPage([422]);

  await press(page, 'Turn off');
  await press(page, 'Yes, Turn Off');
  await expect.poll(main).toContain('Not set up');
  expect(await page.getByLabel('Issuer address').inputValue()).toBe('');
});

it('tells in the audit trail who did all that, and exports what the filters leave', async () => {
  await expect.poll(() => owner.list('audit?type=identity.sso.removed')).toHaveLength(1);
  const { page, main, expectSoundPage } = await open(`${SETTINGS}/audit`);
  const { email } = product.stack().info.accounts.customer;
  await expect.poll(main).toContain(`Domain verified clinic.example ${email}`);
  expect(await main()).toContain(`API key revoked Stock system ${email}`);
  expect(await main()).toContain(`Member’s role or sites changed nurse@clinic.example · Operator ${email}`);

  await select(page, 'Kind', 'Sites');
  await page.waitForURL(`${SETTINGS}/audit?kind=site`);
  await expect.poll(main).not.toContain('API key revoked');
  expect(await main()).toContain(`Site deleted İzmir deposu ${email}`);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')]);
  const csv = await readFile(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('audit-trail.csv');
  expect(csv).toMatch(/^\uFEFFnumber,time,type/);
  expect(csv).toMatch(/identity\.site\.deleted.*İzmir deposu/);
  expect(csv).not.toContain('identity.api-key');
  await expectSoundPage();

  // Nothing sorts here, so a phone has no use for the header.
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.locator('thead').isVisible()).toBe(false);
});

it('shows a viewer the sites, and none of the buttons or managing pages', async () => {
  await addSite('Pharmacy');
  await owner.create('invitations', { email: 'viewer@clinic.example', role: 'viewer' });
  const { page, main, expectSoundPage } = await open(
    `${SETTINGS}/sites`,
    await accept('viewer@clinic.example'),
  );
  await expect.poll(main).toContain('Pharmacy');
  expect(await page.getByRole('button', { name: /Add site|Actions for/ }).count()).toBe(0);

  for (const name of ['company', 'members', 'api-keys', 'sso', 'audit']) {
    await page.goto(`${SETTINGS}/${name}`);
    await expect.poll(main).toContain('You do not have access to this page');
    expect(await page.getByRole('main').getByRole('button').count()).toBe(0);
  }
  await expectSoundPage();
});

it('carries a ticket and its attachment to staff, and their answer back without a reload', async () => {
  const gateway = await owner.register('Vaccine fridge');
  const customer = await open(`/en/backend/devices/${gateway.id}`);
  const { page, main } = customer;
  await page.getByRole('link', { name: 'Get help' }).click();
  await page.getByLabel('Subject').fill('No <b>readings</b>');
  await page.getByLabel('What happened?').fill('Silent since Monday.');
  await page.getByLabel('Attach files').setInputFiles([
    { name: 'günlük.log', mimeType: 'text/plain', buffer: Buffer.from('wifi lost') },
    { name: 'setup.exe', mimeType: 'application/octet-stream', buffer: Buffer.from('MZ') },
  ]);
  await expect.poll(main).toMatch(/günlük\.log 1 kB setup\.exe Not attached\. This type of file/);

  await page.route('**/api/v1/tickets', (route) => route.fulfill({ status: 503, json: {} }), { times: 1 });
  await press(page, 'Send');
  await expect.poll(main).toContain('An error occurred');
  await customer.expectSoundPage([503]);
  await press(page, 'Send');
  await expect
    .poll(main)
    .toMatch(/No <b>readings<\/b> Waiting for support .*Silent since Monday\..*Vaccine fridge/);

  const staff = await open('/en/admin/support', product.stack().info.accounts.staff);
  await staff.page.getByRole('link', { name: 'No <b>readings</b>' }).click();
  const download = staff.page.waitForEvent('download');
  await staff.page.getByRole('button', { name: 'günlük.log' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe('wifi lost');
  await staff.page.getByLabel('Your reply').fill('Move it nearer the router.');
  await press(staff.page, 'Send reply');
  await expect.poll(staff.main).toContain('Waiting for the customer');
  await staff.expectSoundPage();

  await expect.poll(main).toMatch(/Answered .*Valvur support .*Move it nearer the router\./);
  await press(page, 'Close ticket');
  await expect.poll(main).toContain('A reply reopens it.');
});

it('writes an article with a cover, keeps its text through a clash, and publishes it', async () => {
  const { staff } = product.stack().info.accounts;
  const { page, main, dialogText, expectSoundPage } = await open('/en/articles/update/new', staff);
  const text = page.getByRole('textbox', { name: 'Text', exact: true });
  await page.getByRole('textbox', { name: 'Title' }).fill('Heat in the medicine fridge');
  await text.fill('## Limits\n\nKeep it **cold**. <script>alert(1)</script>');
  await expect
    .poll(textOf(page.getByRole('region', { name: 'Preview' })))
    .toBe('Limits Keep it cold. <script>alert(1)</script>');
  await page.getByLabel('Cover image').setInputFiles(COVER);
  await page.getByRole('img', { name: 'Cover image' }).waitFor();

  await menuEntry(page, 'Support').click();
  await expect.poll(dialogText).toContain('Leave without saving?');
  await press(page, 'Keep editing');
  await press(page, 'Publish');
  await expect.poll(main).toContain('fill in the title and the text in Turkish');
  await page.getByRole('textbox', { name: 'Title' }).fill('İlaç Dolabında Isı');
  await text.fill('İlk metin');
  const reading = page.waitForRequest(/api\/v1\/admin\/documents\/[\w-]+$/);
  await press(page, 'Save draft');
  const read = await reading;
  await expect.poll(main).toContain('Revision 1');

  // The same account saves from somewhere else.
  const headers = { authorization: (await read.headerValue('authorization'))! };
  const { content } = await (await page.request.get(read.url(), { headers })).json();
  await page.request.put(read.url(), {
    headers,
    data: { baseRevision: 1, content: { ...content, position: 7 } },
  });
  await text.fill('Mine');
  await press(page, 'Publish');
  await expect.poll(main).toMatch(/Somebody saved a newer revision.*Revision 2/);
  await expectSoundPage([409]);
  await press(page, 'Publish mine anyway');
  await expect.poll(main).toContain('Revision 3 Published');
  const link = page.getByRole('link', { name: 'View on the site' });
  expect(await link.getAttribute('href')).toBe('/en/article/heat-in-the-medicine-fridge');

  const answer = await page.request.get(
    '/api/v1/publications/article/heat-in-the-medicine-fridge?language=en',
  );
  const { html, slugs, cover } = await answer.json();
  expect([html.trim(), slugs.tr]).toEqual(['<p>Mine</p>', 'ilac-dolabinda-isi']);
  expect(await (await page.request.get(cover.url)).body()).toEqual(await readFile(COVER));
});

it('tells a suspended company so as it happens, and hides what it may not do', async () => {
  const staff = await signInToApi(product.stack(), product.stack().info.accounts.staff);
  const [{ id }] = await owner.list('companies');
  const suspension = `/api/v1/admin/companies/${id}/suspension`;
  const { page, main, expectSoundPage } = await open(`${SETTINGS}/sites`);
  const addButton = page.getByRole('button', { name: 'Add site' });
  await addButton.waitFor();

  await staff.call('PUT', suspension, { reason: 'Unpaid since spring' });
  await expect.poll(main).toMatch(/This company is suspended.*Readings and alarms go on/);
  expect(await addButton.count()).toBe(0);
  await page.getByRole('link', { name: 'Billing' }).click();
  await page.getByRole('button', { name: 'Save billing details' }).waitFor();
  await expectSoundPage();

  await staff.call('DELETE', suspension);
  await expect.poll(main).not.toContain('suspended');
});

it("keeps an offer's link through signing up and the mailed confirmation", async () => {
  const link = '/en/backend/billing/accept?token=no-such-offer';
  const email = 'buyer@signup.example';
  const { page, main } = await product.newVisit();
  await page.goto(link);
  await page.locator('a[href^="/en/signup"]').click();
  await page.getByLabel('Full name').fill('Sample Buyer');
  await page.getByLabel('Company name').fill('Sample Cold Store');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill('Sample-passphrase-41');
  await page.getByLabel('Password').press('Enter');

  const mail = await vi.waitUntil(async () => (await inboxOf(product.stack(), email))[0], {
    timeout: 30_000,
  });
  await page.goto(/http\S+\/confirm\S+/.exec(mail.text)![0]);
  await press(page, 'Continue');
  await page.waitForURL(link);
  await expect.poll(main).toContain('This link leads to no offer');
});
