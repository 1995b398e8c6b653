import type { UseQueryResult } from '@tanstack/react-query';
import { type Page, type Site, type SiteQuery, siteRoutes } from '@valvur/contracts';
import { type Freshness, useResource, useWholeList } from '@valvur/sdk';

const FRESHNESS: Freshness = { changedBy: ['identity.site.'] };

export function useSitePage(query: SiteQuery): UseQueryResult<Page<Site>> {
  return useResource(siteRoutes.listSites, { query }, FRESHNESS);
}

/** All that the member may see, by name. */
export function useAllSites(): UseQueryResult<Site[]> {
  return useWholeList(siteRoutes.listSites, { sort: 'name' }, FRESHNESS);
}
