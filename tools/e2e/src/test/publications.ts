import type { TestStack } from '@valvur/testing';
import { expect } from 'vitest';
import { signIn } from './customer.ts';

interface Text {
  title: string;
  slug?: string;
  summary?: string;
  body: string;
}

/** Publishes an article as staff would, and gives the means to change and withdraw it. */
export async function publishArticle(stack: TestStack, texts: { tr: Text; en: Text }) {
  const staff = await signIn(stack, stack.info.accounts.staff);
  const { id } = await staff.create('admin/documents', { kind: 'article', content: { texts } });
  const path = `/api/v1/admin/documents/${id}`;

  async function call(method: string, to: string, body?: unknown) {
    expect(await staff.call(method, to, body ?? {})).toMatchObject({ status: 200 });
  }
  await call('PUT', `${path}/publication`, { revision: 1 });

  return {
    republish: async (changed: typeof texts) => {
      await call('PUT', path, { baseRevision: 1, content: { texts: changed } });
      await call('PUT', `${path}/publication`, { revision: 2 });
    },
    withdraw: () => call('DELETE', `${path}/publication`),
  };
}

/** The path of every address in the sitemap. */
export async function sitemapPaths(stack: TestStack): Promise<string[]> {
  const xml = await (await fetch(`${stack.info.url}/sitemap.xml`)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => new URL(address!).pathname);
}

/** Each fixed public page, as its Turkish and its English path. */
export const PUBLIC_PATHS = [
  ['/', '/en'],
  ['/ozellikler', '/en/features'],
  ['/urunler', '/en/products'],
  ['/pricing', '/en/pricing'],
  ['/iletisim', '/en/contact'],
  ['/hakkimizda', '/en/about'],
  ['/gizlilik-sozlesmesi', '/en/privacy-policy'],
  ['/teslimat-ve-iade-politikasi', '/en/delivery-and-returns'],
  ['/offer', '/en/offer'],
  ['/sss', '/en/faq'],
  ['/presentations', '/en/presentations'],
  ['/contract', '/en/contract'],
  ['/makaleler', '/en/articles'],
] as const;
