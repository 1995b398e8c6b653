import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { choose, pauseClock, joinProduct } from './visit.ts';

const { newVisit } = joinProduct();

/** Notes in the page what its sockets do, so that a look after moving the clock is never too early. */
const WATCH_SOCKETS = `
  window.socketLog = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      socketLog.push('connect');
      this.addEventListener('close', () => socketLog.push('closed'));
      this.addEventListener('message', ({ data }) => socketLog.push(JSON.parse(data).type));
    }
    send(data) {
      socketLog.push(JSON.parse(data).type);
      super.send(data);
    }
  };`;

type Line = 'up' | 'refusing' | 'silent';

/** The panel on a stopped clock, connected to edge through a line that the test can spoil. */
async function livePanel() {
  const { page, openSignedIn } = await newVisit();
  let line: Line = 'up';
  let cut = async () => {};
  await page.clock.install();
  await pauseClock(page);
  await page.routeWebSocket('**/realtime/v1', async (socket) => {
    cut = () => socket.close();
    if (line === 'refusing') return cut();
    socket.connectToServer().onMessage((message) => line === 'up' && socket.send(message));
  });
  await page.addInitScript(WATCH_SOCKETS);
  await openSignedIn('/en/backend/settings');

  const count = async (entry: string) =>
    (await page.evaluate<string[]>('socketLog')).filter((logged) => logged === entry).length;
  await expect.poll(() => count('subscribed')).toBe(1);
  const banners = () => page.getByText('The live connection is down').count();
  return { page, count, banners, setLine: (state: Line) => (line = state), cut: () => cut() };
}

/** Checks that a number changes after exactly so many milliseconds, and not one earlier. */
async function expectChangeAfter(page: Page, delayMs: number, read: () => Promise<number>, change = 1) {
  const before = await read();
  await page.clock.runFor(delayMs - 1);
  expect(await read()).toBe(before);
  await page.clock.runFor(1);
  await expect.poll(read).toBe(before + change);
}

it('reconnects after 1, 2, 5, 10 and 10 seconds, then subscribes again', async () => {
  const { page, count, banners, setLine, cut } = await livePanel();
  setLine('refusing');
  await cut();
  for (const [failures, delayMs] of [1000, 2000, 5000, 10_000, 10_000].entries()) {
    await expect.poll(() => count('closed')).toBe(failures + 1);
    await expect.poll(banners).toBe(1);
    if (failures === 4) setLine('up');
    await expectChangeAfter(page, delayMs, () => count('connect'));
  }
  await expect.poll(() => count('subscribed')).toBe(2);
  await expect.poll(banners).toBe(0);
});

it('sends a heartbeat every 25 seconds, and gives up 10 seconds after an unanswered one', async () => {
  const { page, count, banners, setLine } = await livePanel();
  await expectChangeAfter(page, 25_000, () => count('ping'));
  await expect.poll(() => count('pong')).toBe(1);

  setLine('silent');
  await expectChangeAfter(page, 25_000, () => count('ping'));
  await expectChangeAfter(page, 10_000, banners);
});

it('shows the language’s toast for 3 seconds, and not again on a reload', async () => {
  const { page, main } = await newVisit();
  const toasts = () => page.getByText('Language: en').count();
  await page.clock.install();
  await page.goto('/giris');
  await expect.poll(main).toContain('Tekrar hoş geldiniz');
  await pauseClock(page);

  await choose(page, 'Dil', 'English');
  await expect.poll(toasts).toBe(1);
  await expectChangeAfter(page, 3000, toasts, -1);

  await page.reload();
  await expect.poll(main).toContain('Welcome back');
  expect(await toasts()).toBe(0);
});
