import type { Language } from '@valvur/contracts';
import { generatePath, type Path } from 'react-router';
import { LANGUAGE_IDS, UNPREFIXED_LANGUAGE } from '../locale/languages.ts';
import { type PageArguments, type PageId, PAGES, PARAMETERS } from './pages.ts';

export const PAGE_IDS = Object.keys(PAGES) as PageId[];

export interface FoundPage {
  page: PageId;
  params: Record<string, string>;
}

/** Where a language's pages begin: `/` or `/en`. */
export function rootOf(language: Language): string {
  return language === UNPREFIXED_LANGUAGE ? '/' : `/${language}`;
}

/** A page's path in the router's notation. */
export function patternOf(language: Language, page: PageId): string {
  const root = rootOf(language);
  const slug = PAGES[page][language];
  if (root === '/') return slug;
  return slug === '/' ? root : root + slug;
}

/** Matches a page's whole path, with valid parameters only. The shell and edge both judge by it. */
export function regExpOf(language: Language, page: PageId): RegExp {
  const source = patternOf(language, page)
    .replace(/\/$/, '')
    .replaceAll(/:(\w+)/g, (_match, name: keyof typeof PARAMETERS) => `(?<${name}>${PARAMETERS[name]})`);
  return new RegExp(`^${source}/?$`);
}

export function pathTo<Page extends PageId>(
  language: Language,
  page: Page,
  ...[params]: PageArguments<Page>
): string {
  return generatePath(patternOf(language, page), params);
}

export function languageOf(pathname: string): Language {
  const [, prefix] = pathname.split('/');
  return LANGUAGE_IDS.find((language) => language === prefix) ?? UNPREFIXED_LANGUAGE;
}

export function findPage(pathname: string): FoundPage | undefined {
  const language = languageOf(pathname);
  for (const page of PAGE_IDS) {
    const match = regExpOf(language, page).exec(pathname);
    if (match) return { page, params: { ...match.groups } };
  }
  return undefined;
}

/** The same place in another language, or that language's home page if the path is no page. */
export function translatePath(location: Path, target: Language): string {
  const found = findPage(location.pathname);
  return found ? pathOf(found, target) + location.search + location.hash : rootOf(target);
}

/** A page's address in every language, for `hreflang`. A path that is no page has none. */
export function alternatesOf(pathname: string): { language: Language; path: string }[] {
  const found = findPage(pathname);
  return found ? LANGUAGE_IDS.map((language) => ({ language, path: pathOf(found, language) })) : [];
}

function pathOf({ page, params }: FoundPage, language: Language): string {
  return generatePath(patternOf(language, page), params);
}
