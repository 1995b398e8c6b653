import type { Language } from '@valvur/contracts';
import { createPath, parsePath, type Path } from 'react-router';
import { findPage, pathTo, translatePath } from './paths.ts';

const PARAMETER = 'next';

export function loginPathFrom(language: Language, origin: Path): string {
  const query = new URLSearchParams({ [PARAMETER]: createPath(origin) });
  return `${pathTo(language, 'login')}?${query.toString()}`;
}

/** Where to go after signing in. Only a page of the route table counts, so no link can lead off the site. */
export function returnPathOf(language: Language, loginSearch: string): string {
  const wanted = new URLSearchParams(loginSearch).get(PARAMETER) ?? '';
  const { pathname = '', search = '', hash = '' } = parsePath(wanted);
  const page = pathname.startsWith('/') ? findPage(pathname)?.page : undefined;
  if (!page || page === 'login') return pathTo(language, 'dashboard');
  return translatePath({ pathname, search, hash }, language);
}
