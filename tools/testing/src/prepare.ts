// Run by `npm test` before the tests: gets every outside program that they use.
import { spawnSync } from 'node:child_process';
import { acquireNats, acquirePostgres, isDebian, UserError } from '@valvur/servers';
import { findBrowser, findHeadlessShell } from './browser.ts';
import { mosquittoPub } from './mosquitto.ts';

try {
  await acquireNats();
  if (!process.env.DATABASE_URL) await acquirePostgres();
  await mosquittoPub();
  await installBrowser();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

async function installBrowser(): Promise<void> {
  const hasBoth = findBrowser() !== undefined && (process.env.CHROME_PATH || findHeadlessShell());
  if (!hasBoth && (await isDebian())) {
    console.error('[setup] Installing Chromium with apt, which needs root');
    // One broken source fails the update, and the installation may still work.
    aptAsRoot('update');
    aptAsRoot('install', '--no-install-recommends', 'chromium', 'fonts-liberation');
    // By itself, since the tests only take longer without it.
    aptAsRoot('install', '--no-install-recommends', 'chromium-headless-shell');
  }
  if (findBrowser() === undefined) {
    throw new UserError(
      'The browser tests need Chromium or Chrome. Install one on PATH, or set CHROME_PATH.',
    );
  }
}

function aptAsRoot(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '--yes', '--quiet', ...args];
  if (process.getuid?.() === 0) spawnSync('env', command, { stdio: 'inherit' });
  else spawnSync('sudo', ['env', ...command], { stdio: 'inherit' });
}
