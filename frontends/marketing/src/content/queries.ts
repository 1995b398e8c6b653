import type {
  DocumentKind,
  Language,
  Publication,
  PublicationSummary,
  PublicPrices,
  PublicSite,
  routes,
} from '@valvur/contracts';

// Only types come from the contracts, whose values would bring zod to every public page. They keep the paths equal.
type Routes = typeof routes;
const SITE_PATH: Routes['getPublicSite']['path'] = '/api/v1/public-site';
const PRICES_PATH: Routes['getPublicPrices']['path'] = '/api/v1/prices';
const PUBLICATIONS_PATH: Routes['listPublications']['path'] = '/api/v1/publications';

/** One public `GET` that a page needs. The renderer and the browser make the same request. */
export interface Query<Value = unknown> {
  /** The renderer checks the answer against this route's schema. */
  route: 'getPublicSite' | 'getPublicPrices' | 'listPublications' | 'getPublication';
  url: string;
  /** Every page of it is fetched, and the answer is all their items. */
  isList?: boolean;
  /** It cannot be withdrawn, so an earlier answer may stand in while its service is down. */
  isLasting?: boolean;
  /** It ends by itself, so the browser asks again while its page is open, and keeps it no longer. */
  isPerishable?: boolean;
  /** Its page is whole without it, so its failure does not change the page's status. */
  isOptional?: boolean;
  /** Never set: it carries the answer's type. */
  value?: Value;
}

export type Answer<Value = unknown> =
  { state: 'found'; value: Value } | { state: 'missing' | 'failed' | 'loading'; value?: undefined };

/** By their queries' `url`. */
export type Answers = Record<string, Answer | undefined>;

export function answerTo<Value>(query: Query<Value>, answers: Answers): Answer<Value> {
  return (answers[query.url] ?? { state: 'loading' }) as Answer<Value>;
}

export const SITE_QUERY: Query<PublicSite> = { route: 'getPublicSite', url: SITE_PATH, isLasting: true };

export const PRICES_QUERY: Query<PublicPrices> = {
  route: 'getPublicPrices',
  url: PRICES_PATH,
  isPerishable: true,
  isOptional: true,
};

export function listQuery(kind: DocumentKind, language: Language): Query<PublicationSummary[]> {
  return {
    route: 'listPublications',
    url: `${PUBLICATIONS_PATH}?kind=${kind}&language=${language}`,
    isList: true,
  };
}

export function publicationQuery(kind: DocumentKind, slug: string, language: Language): Query<Publication> {
  const url = `${PUBLICATIONS_PATH}/${kind}/${slug}?language=${language}`;
  return { route: 'getPublication', url, isLasting: kind === 'legal' };
}
