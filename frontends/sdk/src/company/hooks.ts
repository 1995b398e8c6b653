import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  type Company,
  companyRoutes,
  type Permission,
  permissionsOf,
  WITHHELD_IN_SUSPENSION,
} from '@valvur/contracts';
import { usePlatform } from '#singletons';
import { fetchList } from '../api/paging.ts';
import { useStore } from '../platform/store.ts';

export const COMPANIES_KEY = [companyRoutes.listCompanies.path];

/** The user's companies. Many components ask, so only an event or a refusal fetches them again. */
export function useCompanies(): UseQueryResult<Company[]> {
  const { api } = usePlatform();
  return useQuery({
    queryKey: COMPANIES_KEY,
    queryFn: async ({ signal }) => (await fetchList(api, companyRoutes.listCompanies, {}, { signal })).items,
    meta: { changedBy: ['identity.company.', 'identity.sso.'] },
    staleTime: Infinity,
    retryOnMount: false,
  });
}

/** The company that the user acts in. The panel shows no page before it is known. */
export function useCompany(): Company | undefined {
  const chosenId = useStore(usePlatform().company.id);
  return useCompanies().data?.find(({ id }) => id === chosenId);
}

/** For hiding what would be refused. The services decide. */
export function useCan(permission: Permission): boolean {
  const company = useCompany();
  if (company?.suspended && WITHHELD_IN_SUSPENSION.includes(permission)) return false;
  return company !== undefined && permissionsOf(company).includes(permission);
}
