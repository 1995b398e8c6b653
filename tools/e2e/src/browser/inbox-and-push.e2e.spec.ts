import type { PushPayload } from '@valvur/contracts';
import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { signIn } from '../test/customer.ts';
import { standInForPushService } from './push-stand-in.ts';
import { joinProduct, textOf } from './visit.ts';

const { stack, newVisit } = joinProduct({ wholeBrowser: true });

it('counts notifications live, and marks them read one by one or all at once', async () => {
  const customer = await signIn(stack());
  const member = await vi.waitUntil(async () => (await customer.list('recipients'))?.[0], {
    timeout: 30_000,
  });
  const scenario = await customer.create('scenarios', {
    name: 'On call',
    timeZone: 'Europe/Istanbul',
    recipients: [{ type: 'member', id: member.id, channels: ['inapp'] }],
  });
  const { page, faults, openSignedIn } = await newVisit({ reducedMotion: 'reduce' });
  const bell = (name: string) => page.getByRole('button', { name, exact: true });
  const list = page.getByRole('dialog');

  await openSignedIn('/en/backend/settings');
  // React-aria's announcement of the pending sign-in button outlives that button, and axe would report it.
  await page.reload();
  await bell('Your notifications').click();
  await expect.poll(textOf(list)).toContain('No notifications yet');

  for (let sent = 0; sent < 22; sent++) await customer.call('POST', `/api/v1/scenarios/${scenario.id}/test`);
  await expect.poll(textOf(list)).toContain('22 unread');
  await expect.poll(() => list.getByRole('link').count()).toBe(20);
  expect(await axeViolations(page)).toEqual([]);
  await list.getByRole('button', { name: 'Load more' }).click();
  await expect.poll(() => list.getByRole('link').count()).toBe(22);

  const [newest] = await customer.list('inbox');
  await list.getByRole('link').first().click();
  await page.waitForURL(({ pathname }) => pathname === `/en${newest.path.split('?')[0]}`);
  await bell('Your notifications, 21 unread').click();
  await list.getByRole('button', { name: 'Mark all as read' }).click();
  await expect.poll(textOf(list)).toContain('Nothing unread');
  expect(await customer.list('inbox?unread=true')).toEqual([]);
  expect(faults).toEqual([]);
});

it('can be installed, and starts in the language that it was installed in', async () => {
  const { page, faults } = await newVisit();
  const devtools = await page.context().newCDPSession(page);
  async function obstacles() {
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Every profile of a test is a private one.
    return installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito');
  }

  await page.goto('/en/screen/test');
  expect(await obstacles()).toContain('no-manifest');
  await page.goto('/en/login');
  await expect.poll(obstacles).toEqual([]);

  const response = await fetch((await devtools.send('Page.getAppManifest')).url);
  expect(response.headers.get('content-type')).toContain('application/manifest+json');
  const manifest = (await response.json()) as { start_url: string; icons: { src: string }[] };
  expect(manifest.start_url).toBe('/en/backend');
  const appleIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const path of [appleIcon, ...manifest.icons.map(({ src }) => src)]) {
    expect((await fetch(stack().info.url + path)).headers.get('content-type')).toBe('image/png');
  }
  expect(faults).toEqual([]);
});

it('shows pushes from turning them on until logging out', async () => {
  const customer = await signIn(stack());
  const browsers = async () => (await customer.call('POST', '/api/v1/push/test')).body.browsers;
  const { page, faults, main, openSignedIn } = await newVisit({ permissions: ['notifications'] });
  const received = await standInForPushService(page);

  await openSignedIn('/en/backend/settings');
  await page.getByRole('button', { name: 'Turn push on' }).click();
  await page.getByRole('button', { name: 'Send a test' }).click();
  await expect.poll(() => received).toMatchObject([{ 'content-encoding': 'aes128gcm' }]);

  const script = await fetch(`${stack().info.url}/service-worker.js`);
  expect(script.headers.get('cache-control')).toContain('max-age=0');
  const alarm = {
    title: 'Dolap <b>ısındı</b>',
    body: '9 °C',
    url: '/backend/alarms',
    tag: 'a',
    urgent: true,
  };
  const deliver = await pushDeliveryTo(page);
  await deliver(alarm);
  const data = `${stack().info.url}/backend/alarms`;
  await expect
    .poll(shownBy(page))
    .toEqual([{ title: alarm.title, body: '9 °C', data, requireInteraction: true }]);
  await deliver({ ...alarm, title: 'Resolved', urgent: false });
  await expect.poll(shownBy(page)).toMatchObject([{ title: 'Resolved', requireInteraction: false }]);

  // A test can neither click a notification nor be given a new subscription, so it raises those events itself.
  const [worker] = page.context().serviceWorkers();
  const opened = await worker!.evaluate(`new Promise(async (resolve) => {
    clients.openWindow = (url) => resolve(String(url));
    const [notification] = await registration.getNotifications();
    dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  })`);
  expect(opened).toBe(data);
  await expect.poll(shownBy(page)).toEqual([]);
  await Promise.all([
    page.waitForResponse('/api/v1/push/subscription'),
    worker!.evaluate("dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil() {} }))"),
  ]);

  await page.getByRole('button', { name: 'Turn push off' }).click();
  await page.getByRole('button', { name: 'Turn push on' }).waitFor();
  expect(await browsers()).toBe(0);
  await page.getByRole('button', { name: 'Turn push on' }).click();
  // The button is pending until the last request about the subscription has been answered.
  await page.getByRole('button', { name: 'Turn push off', disabled: false }).waitFor();

  // The server drops the subscription, and opening the panel brings it back.
  const endpoint = await page.evaluate(`${SUBSCRIPTION}.then(({ endpoint }) => endpoint)`);
  await customer.call('POST', '/api/v1/push/unsubscription', { endpoint });
  expect(await browsers()).toBe(0);
  const resent = page.waitForResponse('/api/v1/push/subscription');
  await page.goto('/en/backend');
  await resent;
  expect(await browsers()).toBe(1);

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect.poll(main).toContain('Sign in');
  expect(await browsers()).toBe(0);
  expect(await page.evaluate(SUBSCRIPTION)).toBeNull();
  expect(faults).toEqual([]);
});

it('says why push cannot be turned on', async () => {
  const { page, main, openSignedIn } = await newVisit();
  await openSignedIn('/en/backend/settings');

  // Each obstacle is named in place of those before it.
  for (const [script, explanation] of [
    ["Object.defineProperty(Notification, 'permission', { value: 'denied' })", 'blocks notifications'],
    ['delete window.PushManager', 'cannot receive push'],
    ['navigator.standalone = false', 'Add to Home Screen'],
    ["Object.defineProperty(window, 'isSecureContext', { value: false })", 'only over HTTPS'],
  ]) {
    await page.evaluate(`${script}; dispatchEvent(new Event('visibilitychange'))`);
    await expect.poll(main).toContain(explanation);
    expect(await main()).not.toContain('Turn push on');
  }
});

const SUBSCRIPTION = 'navigator.serviceWorker.ready.then(({ pushManager }) => pushManager.getSubscription())';

function shownBy(page: Page) {
  return () =>
    page.evaluate(`navigator.serviceWorker.ready
      .then((registration) => registration.getNotifications())
      .then((all) => all.map(({ title, body, data, requireInteraction }) => ({ title, body, data, requireInteraction })))`);
}

/** Hands a push to the real worker, as the browser does after decrypting it. */
async function pushDeliveryTo(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let found: string | undefined;
  devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    found ??= registrations[0]?.registrationId;
  });
  await devtools.send('ServiceWorker.enable');
  const registrationId = await vi.waitUntil(() => found, { timeout: 30_000 });
  const { origin } = new URL(page.url());
  const worker = await vi.waitUntil(() => page.context().serviceWorkers()[0], { timeout: 30_000 });

  return async (payload: PushPayload) => {
    // Chromium may drop a notification that is asked for while it is being shown, so wait until it has been.
    await worker.evaluate(`void (self.shown = new Promise((resolve) => {
      registration.showNotification = (...given) =>
        ServiceWorkerRegistration.prototype.showNotification.apply(registration, given).then(resolve);
    }))`);
    const data = JSON.stringify(payload);
    await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
    await worker.evaluate('self.shown');
  };
}
