import { isProgram, programsOnPath, UserError } from '@valvur/servers';
import type { Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MACOS_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen))
    throw new UserError(`CHROME_PATH names ${chosen}, which is not a program.`);
  return chosen || [...NAMES.flatMap(programsOnPath), MACOS_CHROME].find(isProgram);
}

/** Chromium without its own interface, which the whole browser draws for every profile at twice the cost. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROME_PATH ? undefined : programsOnPath('chromium-headless-shell').find(isProgram);
}

/** Headless Chromium, from CHROME_PATH or PATH. Only the `whole` browser has notifications and installs apps. */
export async function launchBrowser({ whole = false } = {}): Promise<Browser> {
  const executablePath = (whole ? undefined : findHeadlessShell()) ?? findBrowser();
  if (executablePath === undefined)
    throw new UserError('Found no Chromium. Run `npm test`, or set CHROME_PATH.');
  // Playwright is slow to load, and most tests that import this package need no browser.
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
