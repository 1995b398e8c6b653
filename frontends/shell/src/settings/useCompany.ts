import { type Company, companyRoutes } from '@valvur/contracts';
import { useUser, useWholeList } from '@valvur/sdk';

/** The company that the user acts in, once it is known. */
export function useCompany(): Company | undefined {
  const companyId = useUser()?.company?.id;
  return useWholeList(companyRoutes.listCompanies, {}).data?.find(({ id }) => id === companyId);
}
