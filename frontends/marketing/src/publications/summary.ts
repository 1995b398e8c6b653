import type { Language, PublicationSummary } from '@valvur/contracts';
import { pathTo } from '@valvur/sdk';
import { answerTo, publicationQuery } from '../content/queries.ts';
import type { SitePage } from '../page/site-page.ts';

/** The kinds that have a page for each publication. The route table's pages have the same names. */
export type PagedKind = 'article' | 'presentation';

export function pathsOf(kind: PagedKind, { slugs }: PublicationSummary): Record<Language, string> {
  return { tr: pathTo('tr', kind, { slug: slugs.tr }), en: pathTo('en', kind, { slug: slugs.en }) };
}

/** All but the body of a page that shows the publication which its address names. */
export function aboutPublication(kind: PagedKind): Omit<SitePage, 'Body'> {
  return {
    queries: ({ slug, language }) => [publicationQuery(kind, slug, language)],
    describe: (intl, { slug, language }, answers) => {
      const { value } = answerTo(publicationQuery(kind, slug, language), answers);
      const description = value?.summary || intl.formatMessage({ id: `list.${kind}.lead` });
      if (!value) return { title: intl.formatMessage({ id: `link.${kind}s` }), description };
      return {
        title: value.title,
        description,
        paths: pathsOf(kind, value),
        imagePath: value.cover?.url,
        publishedAt: value.publishedAt,
      };
    },
  };
}
