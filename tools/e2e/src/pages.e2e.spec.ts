import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, launchBrowser, startStack, type TestStack, VALVUR_MAIN } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { crash } from './test/crash.ts';

let stack: TestStack;
beforeAll(async () => {
  stack = await startStack();
});
afterAll(() => stack.stop());

const get = (path: string, headers: Record<string, string> = {}) =>
  fetch(stack.info.url + path, { headers, redirect: 'manual' });

async function openBrowser(options = {}) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return browser.newPage({ locale: 'en-US', ...options });
}

describe('a public page', () => {
  it('arrives as full HTML, with its head', async () => {
    const html = await (await get('/en')).text();

    expect(html).toContain('<html lang="en"');
    expect(html.match(/<title>.*?<\/title>/g)).toEqual([
      '<title>Valvur: live sensor monitoring and alarms</title>',
    ]);
    expect(html).toContain(`hrefLang="tr" href="${stack.info.url}/"`);
    expect(html).toMatch(/<h1[^>]*>Know the moment a room goes wrong<\/h1>/);
  });

  it('is styled, and changes language, without JavaScript', async () => {
    const page = await openBrowser({ javaScriptEnabled: false });
    await page.goto(stack.info.url);
    const heading = page.getByRole('heading', { level: 1 });
    expect((await heading.boundingBox())!.height).toBeGreaterThan(80);

    await page.getByLabel('Language: English').click();
    await page.getByRole('link', { name: 'Türkçe' }).click();

    await expect.poll(() => heading.textContent()).toBe('Bir şey ters gittiği anda haberiniz olsun');
  });

  it('comes from the last good copy while its renderer hangs', async () => {
    const fresh = await (await get('/en')).text();

    await crash(stack, 'marketing', async () => {
      expect(await (await get('/en')).text()).toBe(fresh);
    });
  });
});

describe('the root address', () => {
  it.each([
    [{}, null],
    [{ 'accept-language': 'de, en-GB;q=0.8, tr;q=0.5' }, '/en?from=ad'],
    [{ 'accept-language': 'en;q=0.3, tr' }, null],
    [{ 'accept-language': 'en', cookie: 'valvur.language=tr' }, null],
    [{ 'accept-language': 'tr', cookie: 'other=1; valvur.language=en' }, '/en?from=ad'],
    [{ 'accept-language': 'en', cookie: 'valvur.language=%%' }, '/en?from=ad'],
  ])('with %j leads to %s', async (headers, location) => {
    expect((await get('/?from=ad', headers)).headers.get('location')).toBe(location);
  });

  it('is the only one that looks at the cookie', async () => {
    expect((await get('/giris', { cookie: 'valvur.language=en' })).status).toBe(200);
  });
});

describe('edge', () => {
  it.each([
    [`/backend/devices/${crypto.randomUUID()}`, 200],
    ['/en/login', 200],
    ['/en/giris', 404],
    ['/backend/devices/not-an-id', 404],
    ['/no/such/page', 404],
  ])('answers %s with the shell and the status %i', async (path, status) => {
    const response = await get(path);

    expect(response.status).toBe(status);
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'self'(?!.*unsafe)/);
    expect(await response.text()).toContain('<div id="root"></div>');
  });

  it('compresses hashed files and lets them be kept for good, but no manifest', async () => {
    const [, script] = /src="([^"]*index[^"]*\.js)"/.exec(await (await get('/giris')).text())!;

    const hashed = await get(script!, { 'accept-encoding': 'br, gzip' });
    const manifest = await get('/remotes/dashboard/mf-manifest.json');

    expect(hashed.headers.get('content-encoding')).toBe('br');
    expect(hashed.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(manifest.headers.get('cache-control')).toBe('public, max-age=0');
  });
});

describe('valvur dev', () => {
  it('serves a remote from source, with hot reload connected, in front of the stack', async () => {
    const port = await freePort();
    const dev = spawn(process.execPath, [
      VALVUR_MAIN,
      'dev',
      'marketing',
      `--data-dir=${stack.dataDir}`,
      `--port=${port}`,
    ]);
    const exited = once(dev, 'exit');
    onTestFinished(async () => {
      dev.kill();
      await exited;
    });
    let output = '';
    dev.stdout.on('data', (chunk: Buffer) => (output += chunk.toString()));
    await expect.poll(() => output).toContain('Developing marketing');
    const page = await openBrowser();
    const socketPorts = new Set<string>();
    page.on('websocket', (socket) => socketPorts.add(new URL(socket.url()).port));

    await page.goto(`http://127.0.0.1:${port}/en`, { timeout: 90_000 });

    await page.getByRole('heading', { name: 'Know the moment' }).waitFor({ timeout: 90_000 });
    await expect.poll(() => socketPorts.size).toBe(2);
    expect((await fetch(`http://127.0.0.1:${port}/api/v1/gateways`)).status).toBe(401);
  });
});
