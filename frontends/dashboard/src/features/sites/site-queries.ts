import type { UseQueryResult } from '@tanstack/react-query';
import { type Site, siteRoutes } from '@valvur/contracts';
import { type Freshness, useWholeList } from '@valvur/sdk';

export const SITE_FRESHNESS: Freshness = { changedBy: ['identity.site.'] };

/** All that the member may see, by name. */
export function useAllSites(): UseQueryResult<Site[]> {
  return useWholeList(siteRoutes.listSites, { sort: 'name' }, SITE_FRESHNESS);
}
