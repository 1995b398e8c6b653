import type { Company } from '@valvur/contracts';
import { usePlatform, useStore } from '@valvur/sdk';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router';

const PARAMETER = 'company';

/** The query that opens a page of the panel in a given company. */
export function companyQueryFor(companyId: string): string {
  return `?${PARAMETER}=${companyId}`;
}

/**
 * Settles on the company that the address names, or the remembered one, or the first that is open.
 * Returns it once the clients act in it.
 */
export function useCompanyChoice(companies: Company[] | undefined): Company | undefined {
  const { company: choice } = usePlatform();
  const chosenId = useStore(choice.id);
  const [query, setQuery] = useSearchParams();
  const namedId = query.get(PARAMETER);
  const company =
    companies?.find(({ id }) => id === namedId) ??
    companies?.find(({ id }) => id === chosenId) ??
    companies?.find(({ barredBy }) => barredBy === null) ??
    companies?.[0];
  const companyId = company?.id;

  useEffect(() => {
    if (!companyId) return;
    if (companyId !== chosenId) choice.choose(companyId);
    if (namedId === null) return;
    setQuery(
      [...query].filter(([name]) => name !== PARAMETER),
      { replace: true },
    );
  }, [choice, companyId, chosenId, namedId, query, setQuery]);

  return companyId === chosenId ? company : undefined;
}
