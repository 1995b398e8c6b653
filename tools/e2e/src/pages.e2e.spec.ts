import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, launchBrowser, startStack, type TestStack, VALVUR_MAIN } from '@valvur/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { crash } from './test/crash.ts';
import { signIn } from './test/customer.ts';
import { PUBLIC_PATHS, publishArticle, sitemapPaths } from './test/publications.ts';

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
    expect(html.match(/(?<=>)(Instagram|WhatsApp)(?=<\/a>)/g)).toEqual([
      'Instagram',
      'WhatsApp',
      'Instagram',
      'WhatsApp',
    ]);
  });

  it.each(PUBLIC_PATHS)('tells a crawler all about %s and %s', async (tr, en) => {
    const { url } = stack.info;
    for (const path of [tr, en]) {
      const response = await get(path);
      const html = await response.text();

      expect(response.status).toBe(200);
      expect(html.match(/<h1[ >]/g)).toHaveLength(1);
      expect(html).toMatch(/<meta name="description" content="[^"]{10,}"/);
      expect(html).toContain(`rel="canonical" href="${url}${path}"`);
      expect(html).toContain(`hrefLang="tr" href="${url}${tr}"`);
      expect(html).toContain(`hrefLang="en" href="${url}${en}"`);
      const [, image] = /property="og:image" content="([^"]+)"/.exec(html)!;
      expect((await fetch(image!, { method: 'HEAD' })).headers.get('content-type')).toBe('image/jpeg');
    }
  });

  it('names no analytics tag, and admits no other origin, unless one is configured', async () => {
    const response = await get('/en');
    expect(response.headers.get('content-security-policy')).not.toContain('http');
    expect(await response.text()).not.toContain('valvur-analytics');
  });

  it.each([
    ['/en/iletisim?from=ad', '/en/contact?from=ad'],
    ['/en/kayit?next=%2Fbackend', '/en/signup?next=%2Fbackend'],
    ['/en/sifre-sifirla', '/en/reset-password'],
  ])('leads from its Turkish slug under /en to its English one: %s', async (path, english) => {
    const response = await get(path);
    expect([response.status, response.headers.get('location')]).toEqual([301, english]);
  });

  it('is in the sitemap, which robots.txt names', async () => {
    expect(await sitemapPaths(stack)).toEqual(expect.arrayContaining(PUBLIC_PATHS.flat()));
    expect(await (await get('/robots.txt')).text()).toContain(`Sitemap: ${stack.info.url}/sitemap.xml`);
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
});

describe('the promotion', () => {
  const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const mentions = () =>
    Promise.all(
      ['/en/pricing', '/en/offer'].map(async (path) =>
        (await (await get(path)).text()).includes('17.5% off'),
      ),
    );

  async function promote(startsOn: string, endsOn: string) {
    const staff = await signIn(stack, stack.info.accounts.staff);
    const promotion = { percent: 17.5, startsOn, endsOn };
    expect(await staff.call('PATCH', '/api/v1/admin/billing-settings', { promotion })).toMatchObject({
      status: 200,
    });
  }

  it('shows only between its start and its end', async () => {
    await promote(dayIn(-2), '2099-03-01');
    await expect.poll(mentions).toEqual([true, true]);
    expect(await (await get('/offer')).text()).toContain('son gün 1 Mart 2099');

    await promote(dayIn(-9), dayIn(-2));
    await expect.poll(mentions).toEqual([false, false]);
    expect(await (await get('/en/offer')).text()).toContain('No offer is running just now');
  });

  it('is not shown from a copy while billing hangs, and the pages stay', async () => {
    await promote(dayIn(-2), dayIn(2));
    await expect.poll(mentions).toEqual([true, true]);

    await crash(stack, 'billing', async () => {
      const responses = await Promise.all([get('/en/pricing'), get('/en/offer')]);
      const [pricing, offer] = await Promise.all(responses.map((response) => response.text()));
      expect(responses.map(({ status }) => status)).toEqual([200, 200]);
      expect(pricing).toContain('Prices cannot be shown just now');
      expect(offer).toContain('We cannot show just now whether an offer is running');
      expect(pricing! + offer!).not.toContain('17.5');
    });
  });
});

describe('an article', () => {
  const movedTo = async (path: string) => {
    const response = await get(path);
    return [response.status, response.headers.get('location')];
  };

  it('shows as soon as it is published, with its text as text, and leads on from its other slugs', async () => {
    const en = { title: 'Cold </script> $& "room"', slug: 'cold-room', body: 'Keep it **shut**.' };
    const tr = { title: 'Soğuk oda', body: 'Kapalı tutun.' };
    expect((await get('/en/article/cold-room')).status).toBe(404);

    const article = await publishArticle(stack, { tr, en });

    const html = await (await get('/en/article/cold-room')).text();
    expect(html).toContain('<h1>Cold &lt;/script&gt; $&amp; &quot;room&quot;</h1>');
    expect(html).toContain('Keep it <strong>shut</strong>.');
    expect(html).toContain(`hrefLang="tr" href="${stack.info.url}/makale/soguk-oda"`);
    const [, served] = /id="served-answers">(.*?)<\/script>/.exec(html)!;
    expect(Object.values(JSON.parse(served!))[1]).toMatchObject({ value: { title: en.title } });
    expect(await (await get('/makaleler')).text()).toContain('href="/makale/soguk-oda"');
    expect(await sitemapPaths(stack)).toContain('/en/article/cold-room');

    await article.republish({ tr, en: { ...en, slug: 'cold-store' } });
    expect(await movedTo('/en/article/cold-room')).toEqual([301, '/en/article/cold-store']);
    expect(await movedTo('/en/article/soguk-oda')).toEqual([301, '/en/article/cold-store']);
  });

  it.each(['unknown', 'a'.repeat(81)])('that does not exist is a page with status 404: %s', async (slug) => {
    const response = await get(`/en/article/${slug}`);
    expect(response.status).toBe(404);
    expect(await response.text()).toMatch(/content="noindex".*<h1>Page not found<\/h1>/s);
  });
});

it.each([
  ['marketing', 200],
  ['content', 503],
])('while %s hangs, lasting pages stay and a withdrawn article stays away', async (name, articleStatus) => {
  const text = { title: `Withdrawn ${name}`, body: 'Second thoughts.' };
  const article = await publishArticle(stack, { tr: text, en: text });
  const paths = ['/en', '/en/contract', '/en/articles', `/en/article/withdrawn-${name}`];
  const visitAll = () =>
    Promise.all(
      paths.map(async (path) => {
        const response = await get(path);
        return { status: response.status, html: await response.text() };
      }),
    );
  const mentions = (pages: { html: string }[]) => pages.map(({ html }) => html.includes(text.title));
  const fresh = await visitAll();
  expect(mentions(fresh)).toEqual([false, false, true, true]);
  await article.withdraw();

  await crash(stack, name, async () => {
    const meanwhile = await visitAll();
    expect(meanwhile.slice(0, 2)).toEqual(fresh.slice(0, 2));
    expect(mentions(meanwhile)).toEqual([false, false, false, false]);
    expect(meanwhile[3]!.status).toBe(articleStatus);
  });
  await expect.poll(async () => (await get(paths[3]!)).status).toBe(404);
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
    [`/payment/${crypto.randomUUID()}-${crypto.randomUUID()}`, 200],
    [`/payment/${crypto.randomUUID()}`, 404],
    ['/en/login', 200],
    ['/login', 404],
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
