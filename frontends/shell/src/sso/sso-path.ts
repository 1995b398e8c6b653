import type { Language } from '@valvur/contracts';
import { pathTo, returnPathOf, returnQueryFor } from '@valvur/sdk';

/** A whole page load, since only that page's content policy lets it call the company's provider. */
export function startSso(language: Language, companyId: string, returnPath: string): void {
  const query = new URLSearchParams({ company: companyId, redirect_to: location.origin + returnPath });
  location.assign(`${pathTo(language, 'sso')}?${query.toString()}`);
}

/** Anybody can write `redirect_to`, so it counts only as a page of this site. */
export function ssoReturnPathOf(language: Language, query: URLSearchParams): string {
  const wanted = query.get('redirect_to') ?? '';
  const { pathname, search, hash } = new URL(
    URL.canParse(wanted) ? wanted : pathTo(language, 'dashboard'),
    location.origin,
  );
  return returnPathOf(language, returnQueryFor({ pathname, search, hash }));
}
