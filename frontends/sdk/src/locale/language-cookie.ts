import { type Language, LANGUAGE_COOKIE } from '@valvur/contracts';

/** Edge reads this cookie to choose the language of `/`, the one address that names none. */
export function storeLanguage(language: Language): void {
  const { name, maxAgeSeconds } = LANGUAGE_COOKIE;
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${name}=${language}; Max-Age=${maxAgeSeconds}; Path=/; SameSite=Lax${secure}`;
}
