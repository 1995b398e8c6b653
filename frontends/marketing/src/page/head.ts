import { LANGUAGE_IDS, LANGUAGES } from '@valvur/sdk';
import shareEn from '../pictures/share-en.jpg';
import shareTr from '../pictures/share-tr.jpg';
import type { ResolvedPage } from './site-page.ts';

const PRODUCT_NAME = 'Valvur';
const SHARE_IMAGES = { en: shareEn, tr: shareTr };

/** Every element that `headTagsOf` can give, whether the server, the shell or an earlier page wrote it. */
const PAGE_TAGS =
  'link[hreflang], link[rel=canonical], meta[property], meta[name=description], meta[name=robots], meta[name^=twitter]';

export type HeadTag = [element: 'meta' | 'link', attributes: Record<string, string>];

export function titleOf({ summary: { title } }: ResolvedPage): string {
  return title.startsWith(`${PRODUCT_NAME}:`) ? title : `${title} · ${PRODUCT_NAME}`;
}

export function headTagsOf({ summary, paths, place: { language } }: ResolvedPage, origin: string): HeadTag[] {
  const description: HeadTag = ['meta', { name: 'description', content: summary.description }];
  if (!paths) return [description, ['meta', { name: 'robots', content: 'noindex' }]];

  const canonical = origin + paths[language];
  const openGraph = {
    'og:site_name': PRODUCT_NAME,
    'og:type': summary.publishedAt ? 'article' : 'website',
    'og:title': summary.title,
    'og:description': summary.description,
    'og:url': canonical,
    'og:locale': LANGUAGES[language].locale.replace('-', '_'),
    'og:image': new URL(summary.imagePath ?? SHARE_IMAGES[language], origin).href,
    ...(summary.publishedAt && { 'article:published_time': summary.publishedAt }),
  };
  return [
    description,
    ['link', { rel: 'canonical', href: canonical }],
    ...LANGUAGE_IDS.map((id): HeadTag => [
      'link',
      { rel: 'alternate', hrefLang: id, href: origin + paths[id] },
    ]),
    ...Object.entries(openGraph).map(([property, content]): HeadTag => ['meta', { property, content }]),
    ['meta', { name: 'twitter:card', content: 'summary_large_image' }],
  ];
}

/** Written by hand: React would add its own beside those that edge served. Returns how to take them out again. */
export function writeHead(title: string, tags: HeadTag[]): () => void {
  document.title = title;
  for (const old of document.head.querySelectorAll(PAGE_TAGS)) old.remove();
  const elements = tags.map(([name, attributes]) => {
    const element = document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  });
  document.head.append(...elements);
  return () => elements.forEach((element) => element.remove());
}
