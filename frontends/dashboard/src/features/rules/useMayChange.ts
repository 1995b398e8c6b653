import type { Scope } from '@valvur/contracts';
import { useCan, useCompany } from '@valvur/sdk';

/** A member who is limited to sites sees the whole company's rules and windows, but cannot change them. */
export function useMayChange(): (target: { scope: Scope }) => boolean {
  const mayWrite = useCan('rules:write');
  const seesAllSites = useCompany()?.siteIds === null;
  return ({ scope }) => mayWrite && (scope !== 'company' || seesAllSites);
}
