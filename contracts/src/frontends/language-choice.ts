import { DEFAULT_LANGUAGE, Language } from '../common/values.ts';

export const LANGUAGE_COOKIE = { name: 'valvur.language', maxAgeSeconds: 365 * 24 * 60 * 60 } as const;

/** For `/`, the one address that names no language: the cookie's, else the browser's first that we speak. */
export function preferredLanguage(cookie: string | undefined, browserLanguages: readonly string[]): Language {
  const candidates = [cookie, ...browserLanguages.map((tag) => tag.split('-')[0]?.toLowerCase())];
  return candidates.map((candidate) => Language.safeParse(candidate).data).find(Boolean) ?? DEFAULT_LANGUAGE;
}
