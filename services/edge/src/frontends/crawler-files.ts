import { Language, SITE_INDEX_PATH, SITE_REMOTE, SiteIndex } from '@valvur/contracts';
import { DomainError } from '@valvur/kit';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import type { Renderers } from './renderers.ts';

const SITEMAP_PATH = '/sitemap.xml';

/** Behind a sign-in or a code, so a crawler would find only an empty shell. */
const NOT_FOR_CRAWLERS = ['/backend', '/admin/', '/screen/', '/payment/', '/articles/update$'];

export function serveCrawlerFiles(server: FastifyInstance, renderers: Renderers, publicUrl: string): void {
  const { origin } = new URL(publicUrl);

  server.get('/robots.txt', (_request, reply) =>
    reply.type('text/plain; charset=utf-8').send(robots(origin)),
  );

  server.get(SITEMAP_PATH, async (_request, reply) => {
    const index = await renderers.ask(SITE_REMOTE, SITE_INDEX_PATH, SiteIndex);
    // A partial list would tell a crawler that the articles are gone.
    if (!index) throw new DomainError('unavailable', 'The list of public pages cannot be had just now');
    return reply.type('application/xml; charset=utf-8').send(sitemap(index, origin));
  });
}

function robots(origin: string): string {
  const rules = NOT_FOR_CRAWLERS.flatMap((path) => [`Disallow: ${path}`, `Disallow: /en${path}`]);
  return ['User-agent: *', ...rules, '', `Sitemap: ${origin}${SITEMAP_PATH}`, ''].join('\n');
}

function sitemap(index: SiteIndex, origin: string): string {
  const entries = index.flatMap(({ paths, changedAt }) => {
    const addressIn = (language: Language): string => escapeHtml(origin + paths[language]);
    const changed = changedAt ? `<lastmod>${changedAt}</lastmod>` : '';
    const alternates = Language.options
      .map((language) => `<xhtml:link rel="alternate" hreflang="${language}" href="${addressIn(language)}"/>`)
      .join('');
    return Language.options.map(
      (language) => `<url><loc>${addressIn(language)}</loc>${changed}${alternates}</url>`,
    );
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>',
  ].join('\n');
}
