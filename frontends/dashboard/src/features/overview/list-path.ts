import type { SiteFilter } from '@valvur/contracts';

/** A list's address with the overview's site and more filters, so that it shows what was counted. */
export function listPath(path: string, { siteId }: SiteFilter, filters: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...filters, ...(siteId && { siteId }) }).toString();
  return query ? `${path}?${query}` : path;
}
