import { alternatesOf, findPage, languageOf } from '@valvur/sdk';
import { PAGE_TABLE } from '../routing/page-table.ts';

/**
 * Writes a page's canonical and `hreflang` links. They replace the previous page's, which may have come
 * from the server, where React would not find them.
 */
export function writeHeadLinks(pathname: string): void {
  // A public page writes its own: only it knows an article's slug in the other language.
  const page = findPage(pathname)?.page;
  if (page && PAGE_TABLE[page].layout === 'frontend') return;

  for (const link of document.head.querySelectorAll('link[hreflang], link[rel="canonical"]')) link.remove();
  for (const { language, path } of alternatesOf(pathname)) {
    const href = location.origin + path;
    addLink({ rel: 'alternate', hreflang: language, href });
    if (language === languageOf(pathname)) addLink({ rel: 'canonical', href });
  }
}

function addLink(properties: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement('link'), properties));
}
