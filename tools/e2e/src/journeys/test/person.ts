import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { expect } from 'vitest';
import { menuEntry, type Product, type ProductVisit } from '../../browser/visit.ts';

const WINDOWS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export type WindowSize = keyof typeof WINDOWS;

export interface Person extends ProductVisit {
  /** Follows an entry of the menu, which a phone keeps behind a button. */
  goTo: (entry: string) => Promise<void>;
  /** Checks that the page fits its window and has logged no fault. With JOURNEY_PICTURES, saves a picture there. */
  look: (name: string) => Promise<void>;
}

/** Someone with a browser of their own. JOURNEY_WINDOW gives everyone the same size of window instead. */
export async function arrive(
  product: Product,
  usual: WindowSize,
  options: BrowserContextOptions = {},
): Promise<Person> {
  const size = (process.env.JOURNEY_WINDOW as WindowSize | undefined) ?? usual;
  if (!(size in WINDOWS)) throw new Error(`JOURNEY_WINDOW is "${size}", not "desktop" or "phone".`);
  const visit = await product.newVisit({ ...WINDOWS[size], ...options });
  const { page, faults } = visit;

  async function goTo(entry: string) {
    if (size === 'phone') await page.getByRole('button', { name: /^(Menu|Menü)$/ }).click();
    await menuEntry(page, entry).click();
  }

  async function look(name: string) {
    const folder = process.env.JOURNEY_PICTURES;
    if (folder) {
      await mkdir(folder, { recursive: true });
      const hasDialog = (await page.getByRole('dialog').count()) > 0;
      // A whole page's picture has the fixed menu wherever the window was.
      if (!hasDialog) await page.evaluate('scrollTo(0, 0)');
      const path = join(folder, `${name}-${size}.png`);
      await page.screenshot({ path, fullPage: !hasDialog, animations: 'disabled' });
    }
    const width = await page.evaluate('document.documentElement.scrollWidth');
    expect({ name, width, faults }).toEqual({ name, width: WINDOWS[size].viewport.width, faults: [] });
  }

  return { ...visit, goTo, look };
}
