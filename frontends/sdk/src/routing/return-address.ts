import type { Language } from '@valvur/contracts';
import { createPath, parsePath, type Path } from 'react-router';
import type { PageId } from './pages.ts';
import { findPage, pathTo, translatePath } from './paths.ts';

const PARAMETER = 'next';

/** Steps of signing in, which would begin it again. */
const NEVER_RETURNED_TO: PageId[] = ['login', 'providerReturn', 'sso'];

/** The query that makes a sign-in page lead on to `destination`. */
export function returnQueryFor(destination: Partial<Path>): string {
  return `?${new URLSearchParams({ [PARAMETER]: createPath(destination) }).toString()}`;
}

export function loginPathFrom(language: Language, origin: Partial<Path>): string {
  return pathTo(language, 'login') + returnQueryFor(origin);
}

/** Where to go after signing in. Only a page of the route table counts, so no link can lead off the site. */
export function returnPathOf(language: Language, loginSearch: string): string {
  const wanted = new URLSearchParams(loginSearch).get(PARAMETER) ?? '';
  const { pathname = '', search = '', hash = '' } = parsePath(wanted);
  const page = pathname.startsWith('/') ? findPage(pathname)?.page : undefined;
  if (!page || NEVER_RETURNED_TO.includes(page)) return pathTo(language, 'dashboard');
  return translatePath({ pathname, search, hash }, language);
}
