import { gzipSync } from 'node:zlib';
import { LANGUAGE_COOKIE } from '@valvur/contracts';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Only a running application stores the language, so the cookie is the sign of hydration. */
export const hydrated = (page: Page, language: string) =>
  expect
    .poll(() => page.evaluate('document.cookie'), { interval: 20 })
    .toContain(`${LANGUAGE_COOKIE.name}=${language}`);

/** Gives a function that loads a public page afresh, and reports what that cost and what hydration did. */
export async function watchLoads(page: Page) {
  const sizes = new Map<string, number>();
  // Deferred scripts run after this event, so these are the nodes that were served.
  await page.addInitScript(`document.addEventListener('readystatechange', () => {
    window.served = [...document.querySelectorAll('#root *')];
  }, { once: true })`);

  async function gzippedSize(url: string) {
    if (!sizes.has(url)) sizes.set(url, gzipSync(await (await fetch(url)).arrayBuffer()).length);
    return sizes.get(url)!;
  }

  return async (path: string) => {
    await page.context().clearCookies();
    await page.goto(path);
    await hydrated(page, /^\/en(\/|$)/.test(path) ? 'en' : 'tr');
    const { scripts, ...nodes } = await page.evaluate<{ scripts: string[]; added: number; lost: number }>(`({
      scripts: performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => name.endsWith('.js')),
      added: document.querySelectorAll('#root *').length - served.length,
      lost: served.filter((node) => !node.isConnected).length,
    })`);
    const scriptBytes = (await Promise.all(scripts.map(gzippedSize))).reduce((sum, size) => sum + size);
    return { scriptBytes, ...nodes };
  };
}
