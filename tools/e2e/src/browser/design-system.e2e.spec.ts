import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { launchBrowser, joinSharedStack, type Stack } from '@valvur/testing';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeViolations } from '../test/axe.ts';
import { startVisit, textOf } from './visit.ts';

const UI = join(import.meta.dirname, '../../../../frontends/ui');

let stack: Stack;
let browser: Browser;
let policy: string;

beforeAll(async () => {
  [stack] = await Promise.all([joinSharedStack(), buildGallery()]);
  policy = (await fetch(stack.info.url)).headers.get('content-security-policy')!;
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

function buildGallery() {
  // Vitest's own NODE_ENV would give a build that no browser can run.
  const env = { ...process.env, NODE_ENV: 'production' };
  return promisify(execFile)('npm', ['run', 'gallery:build'], { cwd: UI, env });
}

/** The built gallery, under the content policy that edge sends. */
async function openGallery({
  fakeClock = false,
  ...options
}: BrowserContextOptions & { fakeClock?: boolean } = {}) {
  const visit = await startVisit(browser, { baseURL: stack.info.url, reducedMotion: 'reduce', ...options });
  const { page } = visit;
  onTestFinished(() => page.context().close());
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(UI, 'gallery/dist', pathname === '/' ? 'index.html' : pathname);
    return route.fulfill({ path, headers: { 'content-security-policy': policy } });
  });
  if (fakeClock) await page.clock.install({ time: 0 });
  await page.goto('/');
  await page.getByRole('img', { name: 'Pie chart' }).locator('canvas').first().waitFor();
  if (fakeClock) await page.clock.pauseAt(3_600_000);
  return { ...visit, press: (name: string) => page.getByRole('button', { name, exact: true }).click() };
}

const toasts = (page: Page) => page.locator('[aria-live=polite] > [data-type]');
const dialogs = (page: Page) => page.locator('[role=dialog], [role=alertdialog]');
const overlay = (page: Page) => page.locator('[data-position]');
const layerOf = (page: Page) => overlay(page).evaluate((element) => element.style.zIndex);

describe('toasts', () => {
  it('are a success for 3000 ms unless told otherwise, and stay while being read', async () => {
    const { page, press } = await openGallery({ fakeClock: true });
    await press('Default toast');
    expect(await toasts(page).getAttribute('data-type')).toBe('success');
    await press('Error toast');
    await page.clock.runFor(2999);
    expect(await toasts(page).allInnerTexts()).toEqual(['Saved <b>as text</b>', 'Could not save']);
    await page.clock.runFor(1);
    await expect.poll(textOf(toasts(page))).toBe('Could not save');
    await page.clock.runFor(4999);
    expect(await toasts(page).getAttribute('data-type')).toBe('error');
    await page.clock.runFor(1);
    await expect.poll(textOf(toasts(page))).toBe('');

    await press('Default toast');
    await page.getByRole('button', { name: 'Close the toast' }).focus();
    await page.clock.runFor(10_000);
    expect(await toasts(page).count()).toBe(1);
    await page.keyboard.press('Enter');
    await expect.poll(textOf(toasts(page))).toBe('');
  });
});

describe('modals', () => {
  it('are medium, centred and easy to leave by default, and each option changes that', async () => {
    const { page, press, faults } = await openGallery({ fakeClock: true });
    const look = async () => ({
      layer: await layerOf(page),
      position: await overlay(page).getAttribute('data-position'),
      size: await overlay(page).locator('[data-size]').getAttribute('data-size'),
      closeButtons: await dialogs(page).getByRole('button', { name: 'Close' }).count(),
    });

    await press('Default modal');
    expect(await look()).toEqual({ layer: '1000', position: 'center', size: 'medium', closeButtons: 1 });
    await press('Show a toast');
    await press('Close the toast');
    expect([await toasts(page).count(), await dialogs(page).count()]).toEqual([0, 1]);
    await page.mouse.click(5, 5);
    await dialogs(page).waitFor({ state: 'detached' });

    await press('Insistent modal');
    await page.keyboard.press('Escape');
    await page.mouse.click(5, 5);
    expect(await look()).toEqual({ layer: '1001', position: 'top', size: 'large', closeButtons: 0 });
    await press('Understood');
    await dialogs(page).waitFor({ state: 'detached' });
    expect(faults).toEqual([]);
  });

  it("show one at a time, even when another frontend's copy of the design system asks", async () => {
    const { page, press, faults } = await openGallery();
    const titles = () => dialogs(page).locator('h2').allInnerTexts();

    await press('Default modal');
    await press('Ask for a second');
    await page.addScriptTag({ url: '/other/index.js' });
    await expect.poll(textOf(toasts(page))).toBe('From another frontend');
    expect(await titles()).toEqual(['Default modal']);

    await press('Close');
    await expect.poll(titles).toEqual(['Second modal']);
    await page.keyboard.press('Escape');
    await expect.poll(titles).toEqual(['Another frontend’s modal']);
    expect(await layerOf(page)).toBe('1002');
    await page.keyboard.press('Escape');
    await expect.poll(titles).toEqual([]);

    await press('Default modal');
    await expect.poll(titles).toEqual(['Default modal']);
    expect(faults).toEqual([]);
  });

  it('ask before deleting, with the safe answer in focus and a graver wording for a device', async () => {
    const { page, press } = await openGallery();
    const ask = async (action: string) => {
      await press('More actions');
      await page.getByRole('menuitem', { name: action }).click();
      await page.getByRole('alertdialog').waitFor();
    };

    await ask('Delete an item');
    expect(await textOf(dialogs(page))()).toBe(
      "Delete “Cold room”? This cannot be undone. No, Don't Delete Yes, Delete",
    );
    await expect.poll(textOf(page.locator(':focus'))).toBe("No, Don't Delete");
    await page.keyboard.press('Enter');
    await dialogs(page).waitFor({ state: 'detached' });
    expect(await toasts(page).count()).toBe(0);

    await page.getByRole('radio', { name: 'Türkçe' }).click();
    await ask('Delete a device');
    expect(await textOf(dialogs(page))()).toMatch(
      /sensörleri ve tüm verileri silinir\. Hayır, Silme Evet, Sil$/,
    );
    await press('Evet, Sil');
    await expect.poll(textOf(toasts(page))).toBe('Sample device deleted');
  });
});

it('takes Turkish letters, either decimal mark and a range of days in its fields', async () => {
  const { page, press, faults } = await openGallery();
  const fields = textOf(page.locator('section', { hasText: 'Fields' }));
  const options = () => page.getByRole('option').allInnerTexts();

  const city = page.getByRole('combobox', { name: 'City' });
  await city.click();
  await expect.poll(options).toHaveLength(6);
  await city.fill('IS');
  await expect.poll(options).toEqual(['Isparta', 'İstanbul']);
  await city.fill('ızm');
  await page.getByRole('option', { name: 'İzmir' }).click();
  await expect.poll(fields).toContain('Chosen: İzmir');
  await city.fill('Atlantis');
  await expect.poll(options).toEqual(['No matches']);
  await city.press('Tab');
  await expect.poll(() => city.inputValue()).toBe('İzmir');

  const limit = page.getByRole('textbox', { name: 'Limit' });
  for (const language of ['Türkçe', 'English']) {
    await page.getByRole('radio', { name: language }).click();
    for (const text of ['2,5', '2.5']) {
      await limit.fill(text);
      expect(await fields()).toContain('Read as: 2.5');
    }
  }
  await limit.fill('1,500');
  await limit.blur();
  await expect.poll(fields).toContain('Write thousands without a comma');

  await page.getByRole('button', { name: 'Calendar Dates' }).click();
  await page.getByRole('button', { name: 'March 20, 2026' }).click();
  await page.getByRole('button', { name: 'March 10, 2026' }).click();
  await expect.poll(fields).toContain('Range: 2026-03-10 to 2026-03-20');
  await page.getByRole('spinbutton', { name: 'day, End Date' }).pressSequentially('09');
  await expect.poll(fields).toContain('end on or after the start');
  await press('Clear the dates');
  await expect.poll(fields).toContain('Range: none');

  await page.getByRole('button', { name: 'Calendar Installed' }).click();
  await page.getByRole('button', { name: / 15, \d{4}/ }).click();
  await expect.poll(fields).toMatch(/Day: \d{4}-\d\d-15/);
  await press('Clear: Installed');
  await expect.poll(fields).toContain('Day: none');
  expect(faults).toEqual([]);
});

it("keeps a table's selection across pages, and its controls on a phone", async () => {
  const { page, press, faults } = await openGallery({ viewport: { width: 390, height: 800 } });
  const tick = (name: string) => page.locator('label', { has: page.getByRole('checkbox', { name }) }).click();
  const rows = textOf(page.getByRole('table').locator('tbody'));

  await tick('Select Boiler room');
  await press('Next page');
  await expect.poll(rows).toBe('Greenhouse 9 Server room 15');
  await tick('Select all on this page');
  await page.getByText('3 selected').waitFor();
  await press('Name them');
  await expect.poll(textOf(toasts(page))).toBe('Boiler room, Greenhouse, Server room');

  await press('Sensors');
  await expect.poll(rows).toBe('Server room 15 Cold room 12 Greenhouse 9');
  expect(await page.locator('thead input').evaluate((box) => box.matches(':indeterminate'))).toBe(true);
  await press('Clear selection');
  expect(await page.getByRole('table').getByRole('checkbox', { checked: true }).count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(faults).toEqual([]);
});

it('draws charts with their tooltips, and icons, within the content policy', async () => {
  const { page, faults } = await openGallery();
  expect(policy).toContain("default-src 'self'");

  for (const [name, x, y] of [
    ['Line chart', 0.2, 0.5],
    ['Bar chart', 0.19, 0.8],
    ['Pie chart', 0.87, 0.5],
  ] as const) {
    const chart = page.getByRole('img', { name });
    const picture = () =>
      chart
        .locator('canvas')
        .first()
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const resting = await picture();
    const { width, height } = (await chart.boundingBox())!;
    await chart.hover({ position: { x: width * x, y: height * y } });
    await expect.poll(async () => (await picture()) !== resting).toBe(true);
  }

  const icons = page.getByRole('region', { name: 'Sensor icons' });
  const drawings = await icons.getByRole('img').evaluateAll((all) => all.map((icon) => icon.innerHTML));
  expect(new Set(drawings).size).toBe(19);
  expect(await icons.innerText()).toContain('radiation');
  expect(faults).toEqual([]);
});

it.each(['light', 'dark'] as const)('has no axe violation in the %s theme', async (colorScheme) => {
  const { page, press } = await openGallery({ colorScheme });
  await page.locator('tbody label').first().click();
  await press('Error toast');
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Calendar Dates' }).click();
  expect(await axeViolations(page, '[role=dialog]')).toEqual([]);
  await page.keyboard.press('Escape');

  await press('More actions');
  expect(await axeViolations(page, '[role=menu]')).toEqual([]);
  await page.getByRole('menuitem', { name: 'Delete a device' }).click();
  await page.getByRole('alertdialog').waitFor();
  expect(await axeViolations(page, '[role=alertdialog]')).toEqual([]);
});
