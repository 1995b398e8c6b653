import { execFile } from 'node:child_process';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { freePort, makeTempDir, removeDir } from '@valvur/testing';
import type { Page } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { crash } from '../test/crash.ts';
import { menuEntry, pauseClock, runProduct } from './visit.ts';

const CHECKOUT = resolve(import.meta.dirname, '../../../..');
const FAILURE = 'This page could not be shown';
const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1)';

let workspace: string;
let tagUrl: string;
const screens = (path = '') => join(workspace, 'frontends/screens', path);

// The screens remote is a copy that the tests edit and rebuild. Its display check crashes.
const { stack, newVisit } = runProduct(async () => {
  workspace = await makeTempDir('remote');
  await cp(join(CHECKOUT, 'frontends/screens'), screens(), { recursive: true });
  await cp(join(CHECKOUT, 'tsconfig.base.json'), join(workspace, 'tsconfig.base.json'));
  await symlink(join(CHECKOUT, 'node_modules'), join(workspace, 'node_modules'));
  await writeFile(
    screens('src/display-check/DisplayCheckPage.tsx'),
    "export function DisplayCheckPage() { throw new Error('A deliberate crash'); }",
  );
  await buildScreens();
  tagUrl = `http://127.0.0.1:${await freePort()}/tag.js`;
  const analytics = { ANALYTICS_SCRIPT_URL: tagUrl, ANALYTICS_SITE_ID: 'site "1"' };
  return { env: { REMOTES: JSON.stringify({ screens: screens('dist') }), ...analytics } };
});

afterAll(() => removeDir(workspace));

async function buildScreens() {
  const rsbuild = join(CHECKOUT, 'node_modules/.bin/rsbuild');
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(process.execPath, [rsbuild, 'build'], { cwd: screens(), env });
}

const retry = (page: Page) => page.getByRole('button', { name: 'Try again' }).click();

/** Makes the screens remote's scripts that hold some text fail to load. */
function breakChunksWith(page: Page, text: string) {
  return page.route('**/remotes/screens/**/*.js', async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes(text) ? route.abort() : route.fulfill({ response }));
  });
}

it('takes a remote that was rebuilt alone, at the first navigation after the minute’s poll', async () => {
  const { page, main, openSignedIn, documentLoads, faults } = await newVisit();
  const otherBuilds = () =>
    Promise.all(
      ['/pages.json', '/remotes/dashboard/mf-manifest.json'].map(async (path) =>
        (await fetch(stack().info.url + path)).text(),
      ),
    );
  let polls = 0;
  page.on('request', (request) => {
    if (request.url().endsWith('/build.json')) polls++;
  });
  await page.clock.install();
  await pauseClock(page);
  await openSignedIn('/en/backend/screens');
  await expect.poll(main).toContain('No screens yet');
  const before = await otherBuilds();

  async function nextPoll() {
    const pollsBefore = polls;
    await page.clock.runFor(59_999);
    expect(polls).toBe(pollsBefore);
    const answered = page.waitForResponse('**/build.json');
    await page.clock.runFor(1);
    await (await answered).finished();
  }

  await nextPoll();
  await menuEntry(page, 'Reports').click();
  await expect.poll(main).toContain('Reports Saved reports');

  const messages = await readFile(screens('src/locale/en.json'), 'utf8');
  await writeFile(screens('src/locale/en.json'), messages.replace('"Screens"', '"Rebuilt screens"'));
  await buildScreens();
  await nextPoll();
  expect(documentLoads()).toBe(1);

  await menuEntry(page, 'Screens').click();
  await expect.poll(main).toContain('Rebuilt screens');
  expect([documentLoads(), faults]).toEqual([2, []]);
  expect(await otherBuilds()).toEqual(before);
});

describe('a remote that cannot be had', () => {
  it.each([
    ['its list', '**/remotes.json'],
    ['its manifest', '**/remotes/dashboard/**'],
    ['its entry script', '**/remotes/dashboard/remoteEntry*'],
  ])('shows a retry that works in place, when %s is down', async (_part, url) => {
    const { page, main, openSignedIn, documentLoads } = await newVisit();
    await page.route(url, (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
    await openSignedIn('/en/backend/automations');
    await expect.poll(main).toContain(FAILURE);

    await page.unrouteAll();
    await retry(page);
    await expect.poll(main).toContain('Anywhere in the company');
    expect(documentLoads()).toBe(1);
  });

  it('is given up after ten seconds of silence, while the others go on', async () => {
    const { page, main, openSignedIn } = await newVisit();
    await page.clock.install();
    await page.route('**/remotes/dashboard/mf-manifest.json', () => {}, { times: 1 });
    await openSignedIn('/en/backend/screens');
    await expect.poll(main).toContain('No screens yet');
    await pauseClock(page);

    const asked = page.waitForRequest('**/remotes/dashboard/**');
    await menuEntry(page, 'Automations').click();
    await asked;
    await page.clock.runFor(9999);
    expect(await page.getByRole('status', { name: 'Loading' }).count()).toBe(1);
    await page.clock.runFor(1);
    await expect.poll(main).toContain(FAILURE);

    await menuEntry(page, 'Screens').click();
    await expect.poll(main).toContain('No screens yet');
    await page.clock.resume();
    await menuEntry(page, 'Automations').click();
    await expect.poll(main).toContain('Anywhere in the company');
  });

  it('is refused if it was built for another React', async () => {
    const { page, main, faults } = await newVisit();
    await page.route('**/remotes/screens/**/*.js', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll('^19.0.0', '^99.0.0') });
    });
    await page.goto('/en/screen/example');
    await expect.poll(main).toContain(FAILURE);
    expect(faults.join()).toContain('^99.0.0');
  });

  it('leaves a served public page standing', async () => {
    const { page, main, faults } = await newVisit();
    await page.route('**/remotes/marketing/**/*.js', (route) => route.abort());
    await page.goto('/en');
    await expect.poll(() => faults.join()).toContain('The page stays as it was served');
    expect(await main()).toContain('Know the moment a room goes wrong');
  });
});

it('reloads after a failed chunk, at most once in ten seconds for a path', async () => {
  const { page, main, documentLoads } = await newVisit();
  await page.clock.install();
  await pauseClock(page);
  await breakChunksWith(page, 'example.place.${');
  await page.goto('/en/screen/example', { waitUntil: 'commit' });
  await expect.poll(main).toContain(FAILURE);
  await expect.poll(documentLoads).toBe(2);

  async function failAgain() {
    const logged = page.waitForEvent('console', (message) => message.text().includes('ChunkLoadError'));
    await retry(page);
    await logged;
    await expect.poll(main).toContain(FAILURE);
  }

  await page.clock.runFor(9999);
  await failAgain();
  expect(documentLoads()).toBe(2);
  await page.clock.runFor(1);
  await failAgain();
  await expect.poll(documentLoads).toBe(3);

  await page.goto('/screen/example', { waitUntil: 'commit' });
  await expect.poll(main).toContain('Bu sayfa gösterilemedi');
  await expect.poll(documentLoads).toBe(5);
});

it('only logs a language that fails to load, and shows the page in the other', async () => {
  const { page, main, faults, documentLoads } = await newVisit();
  await breakChunksWith(page, 'Vaccine fridge');
  await page.goto('/en/screen/example');
  await expect.poll(main).toContain('Aşı dolabı');
  expect(faults.join()).toContain('Could not load the messages for "en"');
  expect(documentLoads()).toBe(1);
});

describe('a page that crashes', () => {
  it('gives way to the error screen, whose links work', async () => {
    const { page, main } = await newVisit();
    await page.goto('/en/screen/test');
    await expect.poll(main).toContain('Something went wrong');
    expect(await main()).toContain('Know the moment a room goes wrong');
    expect(await page.getByRole('contentinfo').count()).toBe(1);

    await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).click();
    await expect.poll(main).toContain('Welcome back');
  });

  it('gives way to edge’s copy of it, styled, while all of marketing is down', async () => {
    const { page, main, faults } = await newVisit();
    await page.route('**/remotes/marketing/**', (route) => route.abort());
    expect((await fetch(`${stack().info.url}/error-screens.json`)).status).toBe(200);

    await crash(stack(), 'marketing', async () => {
      await page.goto('/en/screen/test');
      await expect
        .poll(main)
        .toMatch(/Something went wrong.*Know the moment.*Multi-connection.*Soil moisture/);
    });
    expect(await page.getByRole('contentinfo').innerText()).toContain('© 2024');
    expect((await page.getByRole('banner').boundingBox())!.height).toBe(65);
    expect(faults.join()).not.toContain('Policy violation');
  });

  it('gives way to a plain one if edge has no copy either', async () => {
    const { page, main } = await newVisit();
    await page.route('**/remotes/marketing/**', (route) => route.abort());
    await page.route('**/error-screens.json', (route) => route.fulfill({ status: 503 }));
    await page.goto('/en/screen/test');
    await expect.poll(main).toContain(FAILURE);
  });

  it('shows a bot neither', async () => {
    const { page, faults } = await newVisit({ userAgent: GOOGLEBOT });
    await page.goto('/en/screen/test');
    await expect.poll(() => faults.join()).toContain('A deliberate crash');
    await expect.poll(() => page.locator('#root').innerHTML()).toBe('<div></div>');
  });
});

it('loads the analytics tag only with consent, which can be taken back, and never in the panel', async () => {
  const { page, faults, documentLoads } = await newVisit();
  const tag = page.locator(`script[src="${tagUrl}"]`);
  const press = (name: string) => page.getByRole('button', { name }).click();
  let runs = 0;
  await page.exposeFunction('tagRan', () => runs++);
  await page.route(tagUrl, (route) => route.fulfill({ contentType: 'text/javascript', body: 'tagRan()' }));

  await page.goto('/en/pricing');
  await press('Refuse');
  await page.reload();
  await page.getByRole('button', { name: 'Analytics preferences', expanded: false }).click();
  expect([runs, await tag.count()]).toEqual([0, 0]);

  await press('Accept');
  await expect.poll(() => runs).toBe(1);
  expect([await tag.getAttribute('defer'), await tag.getAttribute('data-website-id')]).toEqual([
    '',
    'site "1"',
  ]);

  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Password').waitFor();
  expect(await tag.count()).toBe(0);

  await page.goto('/en/pricing');
  await expect.poll(() => runs).toBe(2);
  await press('Analytics preferences');
  await press('Refuse');
  await expect.poll(documentLoads).toBe(5);
  await page.getByRole('button', { name: 'Analytics preferences' }).waitFor();
  expect([runs, await tag.count(), faults]).toEqual([2, 0, []]);
});
