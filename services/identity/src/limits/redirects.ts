import type { IdentityConfig } from '../config.ts';

/** The address, if it is the product's own or lies at or below one on the allow-list. */
export function allowedRedirect(
  wanted: string | undefined,
  { PUBLIC_URL, REDIRECT_URLS }: Pick<IdentityConfig, 'PUBLIC_URL' | 'REDIRECT_URLS'>,
): URL | undefined {
  const url = URL.parse(wanted ?? '');
  if (!url || url.username || url.password) return undefined;
  const isBelow = (allowed: URL): boolean =>
    url.protocol === allowed.protocol &&
    url.host === allowed.host &&
    `${url.pathname}/`.startsWith(allowed.pathname.replace(/\/?$/, '/'));
  return [PUBLIC_URL, ...REDIRECT_URLS].some((allowed) => isBelow(new URL(allowed))) ? url : undefined;
}
