import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { inboxOf, signIn } from '../test/customer.ts';
import { act, press, select, tick } from './controls.ts';
import { menuEntry, joinProduct, textOf } from './visit.ts';

const PHONE = '+905000000001';

const { stack, newVisit } = joinProduct();

async function open(path: string) {
  const visit = await newVisit();
  await visit.openSignedIn(`/en/backend/notifications${path}`);
  return { ...visit, dialog: textOf(visit.page.getByRole('dialog')) };
}

/** Answers with whatever `status` is at the time. */
async function startReceiver(status: number) {
  const receiver = { status, url: '' };
  const server = createServer((_request, response) => response.writeHead(receiver.status).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/alarms`;
  return receiver;
}

it('tells a contact through a scenario, once their number is verified', async () => {
  const { page, main, dialog, faults } = await open('/contacts');
  await expect.poll(main).toContain('local inbox and reach nobody');
  await press(page, 'Add contact');
  await page.getByLabel('Name', { exact: true }).fill('Security desk');
  await page.getByLabel('Mobile number').fill('+90 500 000 00 01');
  await press(page, 'Save');

  await press(page, 'Send a code');
  const code = await vi.waitUntil(
    async () => /\d{6}/.exec((await inboxOf(stack(), PHONE))[0]?.text ?? '')?.[0],
    { timeout: 20_000 },
  );
  await page.getByLabel('Code', { exact: true }).fill(code);
  await press(page, 'Verify');
  await expect.poll(main).toContain(`${PHONE} Verified`);

  await menuEntry(page, 'Scenarios').click();
  await page.getByRole('link', { name: 'Add scenario' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Night duty');
  await press(page, 'Save');
  await expect.poll(main).toContain('Add at least one recipient.');
  await page.getByRole('combobox', { name: 'Add a recipient' }).fill('security');
  await page.getByRole('option', { name: 'Security desk' }).click();
  await select(page, 'If a channel fails, use', 'E-mail');
  await expect.poll(main).toContain('E-mail cannot reach Security desk');
  await press(page, 'Add a shift');
  await tick(page, 'Sat');
  await page.getByRole('group', { name: 'Shift 1' }).getByRole('spinbutton').first().click();
  await page.keyboard.type('2230');
  await expect.poll(main).toContain('On the next day');
  await tick(page, 'Info');
  await tick(page, 'Quiet hours');
  await press(page, 'Add a step');
  const step = page.getByRole('group', { name: 'Step 1' });
  await step.getByLabel('If not acknowledged within').fill('20');
  await step.getByRole('combobox', { name: 'Add a recipient' }).fill('security');
  await page.getByRole('option', { name: 'Security desk' }).click();
  await step.getByRole('group', { name: 'Security desk' }).waitFor();
  expect(await axeViolations(page, 'main')).toEqual([]);
  await press(page, 'Save');

  await act(page, 'Night duty', 'Send a test');
  await expect.poll(dialog).toMatch(/Security desk .*SMS .*Handed to the provider/);
  expect(await (await signIn(stack())).list('scenarios')).toMatchObject([
    {
      severities: ['warning', 'critical'],
      quietHours: { from: '22:00', to: '07:00' },
      escalation: [{ afterMinutes: 20, recipients: [{ type: 'contact', channels: ['sms'] }] }],
      recipients: [
        {
          channels: ['sms'],
          fallback: 'email',
          shifts: [{ days: [1, 2, 3, 4, 5, 6], from: '22:30', to: '18:00' }],
        },
      ],
    },
  ]);
  expect(faults).toEqual([]);
});

it("shows a webhook's secret once, records its refusal, and retries by hand", async () => {
  const receiver = await startReceiver(400);
  const { page, main, dialog, faults } = await open('/webhooks');
  await press(page, 'Add webhook');
  await page.getByLabel('Name', { exact: true }).fill('Ticket system');
  await page.getByLabel('Address').fill(receiver.url);
  await press(page, 'Save');
  await expect.poll(dialog).toContain('whsec_');
  await press(page, 'I have copied it');

  await act(page, 'Ticket system', 'Send a test');
  await expect.poll(dialog).toContain('400');
  await page.keyboard.press('Escape');

  receiver.status = 204;
  await menuEntry(page, 'Delivery record').click();
  await select(page, 'Channel', 'Webhook');
  await expect.poll(main).not.toContain('Security desk');
  await act(page, 'Ticket system', 'Try now');
  await expect.poll(main).toMatch(/Ticket system .* Webhook Delivered Test message/);
  expect(faults).toEqual([]);
});

it('sets the SMS cap, and leads to the steps for a provider', async () => {
  const { page, main, faults } = await open('/channels');
  await page.getByLabel('Monthly cap').fill('0');
  await press(page, 'Save');
  await expect.poll(main).toContain('of 0 segments used The cap is reached');

  await page.getByRole('link', { name: 'How to set up a provider' }).click();
  await expect.poll(main).toMatch(/E-mail \(SMTP\) Local inbox only .*SMTP_URL/);
  expect(await axeViolations(page, 'main')).toEqual([]);
  expect(faults).toEqual([]);
});
