import { DEFAULT_LANGUAGE, Language } from '@valvur/contracts';
import { generatePath, matchPath, type Path } from 'react-router';

/** The one route table. The router, every link and the language switch derive from it. */
const PAGES = {
  home: everywhere('/'),
  login: { tr: '/giris', en: '/login' },
  dashboard: everywhere('/backend'),
  gateways: everywhere('/backend/devices'),
  gateway: everywhere('/backend/devices/:id'),
  rules: everywhere('/backend/automations'),
  alarms: everywhere('/backend/alarms'),
} as const satisfies Record<string, Record<Language, string>>;

export type PageId = keyof typeof PAGES;

type ParamNames<Pattern> = Pattern extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

type ParamsOf<Page extends PageId> = ParamNames<(typeof PAGES)[Page]['en']>;

/** A page's parameters, which must be given exactly when its path has some. */
export type PageArguments<Page extends PageId> = [ParamsOf<Page>] extends [never]
  ? []
  : [params: Record<ParamsOf<Page>, string>];

function everywhere<const Slug extends string>(slug: Slug): Record<Language, Slug> {
  return { tr: slug, en: slug };
}

/** Where a language's pages begin: `/` or `/en`. */
export function rootOf(language: Language): string {
  return language === DEFAULT_LANGUAGE ? '/' : `/${language}`;
}

export function patternOf(language: Language, page: PageId): string {
  return underRoot(language, PAGES[page][language]);
}

export function pathTo<Page extends PageId>(
  language: Language,
  page: Page,
  ...[params]: PageArguments<Page>
): string {
  return generatePath(patternOf(language, page), params);
}

export function languageOf(pathname: string): Language {
  return Language.safeParse(pathname.split('/')[1]).data ?? DEFAULT_LANGUAGE;
}

/** The same place in another language, or that language's home page if the path is no page. */
export function translatePath(location: Path, target: Language): string {
  const found = findPage(location.pathname);
  if (!found) return rootOf(target);
  return generatePath(patternOf(target, found.page), found.params) + location.search + location.hash;
}

export function findPage(
  pathname: string,
): { page: PageId; params: Record<string, string | undefined> } | undefined {
  const language = languageOf(pathname);
  for (const page of Object.keys(PAGES) as PageId[]) {
    const match = matchPath(patternOf(language, page), pathname);
    if (match) return { page, params: match.params };
  }
  return undefined;
}

function underRoot(language: Language, slug: string): string {
  const root = rootOf(language);
  if (root === '/') return slug;
  return slug === '/' ? root : root + slug;
}
