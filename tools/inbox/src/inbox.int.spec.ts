import { get } from 'node:http';
import { freePort, launchBrowser, makeTempDir, removeDir } from '@valvur/testing';
import { createTransport } from 'nodemailer';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { type Inbox, startInbox } from './inbox.ts';
import { MAX_MAIL_BYTES } from './smtp.ts';

let dir: string;
let inbox: Inbox;
beforeEach(async () => {
  dir = await makeTempDir('inbox');
  inbox = await startInbox({ dir, httpPort: await freePort(), smtpPort: await freePort() });
});
afterEach(async () => {
  await inbox.stop();
  await removeDir(dir);
});

const send = (mail: object) =>
  createTransport(inbox.smtpUrl).sendMail({ from: 'alarms@valvur.example', to: 'a@demo.example', ...mail });
const postSms = (body: string, type = 'application/json') =>
  fetch(`${inbox.url}/sms`, { method: 'POST', headers: { 'content-type': type }, body });
const messages = async () => (await fetch(`${inbox.url}/messages`)).json();

it('catches mail, decoded, once for each recipient', async () => {
  const content = { subject: 'Aşı dolabı: 9 °C', text: 'Sıcaklık yüksek', html: '<p>Sıcaklık yüksek</p>' };
  await send({ ...content, bcc: 'b@demo.example' });
  expect(await messages()).toMatchObject([
    { channel: 'email', to: 'a@demo.example', ...content },
    { channel: 'email', to: 'b@demo.example', ...content },
  ]);
});

it('refuses mail past the limit, and takes the next', async () => {
  await expect(send({ text: 'line of text\n'.repeat(MAX_MAIL_BYTES / 12) })).rejects.toMatchObject({
    responseCode: 552,
  });
  await send({ subject: 'small' });
  expect(await messages()).toMatchObject([{ subject: 'small' }]);
});

it('catches an SMS', async () => {
  expect((await postSms('{"to": "+905550000000", "text": "Kapı açık"}')).status).toBe(201);
  expect(await messages()).toMatchObject([{ channel: 'sms', to: '+905550000000', text: 'Kapı açık' }]);
});

it.each([
  { status: 400, body: '{"to": "+90555"}', type: 'application/json' },
  { status: 400, body: 'to=+90555', type: 'application/json' },
  { status: 413, body: JSON.stringify({ to: '+90555', text: 'x'.repeat(70_000) }), type: 'application/json' },
  { status: 415, body: '{"to": "+90555", "text": "x"}', type: 'text/plain' },
])('answers $status to a bad SMS and keeps nothing', async ({ status, body, type }) => {
  expect((await postSms(body, type)).status).toBe(status);
  expect(await messages()).toEqual([]);
});

it('answers only under its own name', async () => {
  const status = await new Promise((resolve) => {
    get(`${inbox.url}/messages`, { headers: { host: 'other.example' } }, (reply) =>
      resolve(reply.resume().statusCode),
    );
  });
  expect(status).toBe(403);
});

it('shows mail in a browser without running its script', async () => {
  const subject = '<b>Fridge</b> & "door"';
  await send({ subject, html: '<p id="state">inert</p><script>state.textContent = "ran"</script>' });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();

  await page.goto(inbox.url);
  await page.getByRole('link', { name: subject, exact: true }).click();
  await page.waitForURL('**/view/1');
  expect(await page.getByRole('heading').textContent()).toBe(subject);
  expect(await page.frameLocator('iframe').locator('#state').textContent()).toBe('inert');

  await page.goto(`${inbox.url}/view/1/html`);
  expect(await page.locator('#state').textContent()).toBe('inert');
});
