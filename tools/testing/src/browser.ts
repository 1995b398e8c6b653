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

/** Headless Chromium, from CHROME_PATH or PATH. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (executablePath === undefined)
    throw new UserError('Found no Chromium. Run `npm test`, or set CHROME_PATH.');
  // Playwright is slow to load, and most tests that import this package need no browser.
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
