import { useCompanies, useCompany, usePathTo } from '@valvur/sdk';
import { Button, ChoiceMenu } from '@valvur/ui';
import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';
import { companyQueryFor } from './useCompanyChoice.ts';

/** Leads to the other company's overview, since the page at hand may show a thing of this one. */
export function CompanySwitcher({ look }: { look: 'icon' | 'text' }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const companies = useCompanies().data ?? [];
  const company = useCompany();
  const label = intl.formatMessage({ id: 'company.switch' });

  if (!company || companies.length < 2) return null;
  return (
    <ChoiceMenu
      options={companies.map(({ id, name }) => ({ id, label: name }))}
      value={company.id}
      onChange={(id) => void navigate(pathTo('dashboard') + companyQueryFor(id))}
    >
      {look === 'icon' ? (
        <Button variant="quiet" icon={ChevronsUpDown} aria-label={label} />
      ) : (
        <Button icon={ChevronsUpDown}>{label}</Button>
      )}
    </ChoiceMenu>
  );
}
