import { useCompany } from '@valvur/sdk';
import { FormCard, Page, Skeleton } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { RetentionCard } from '../retention/RetentionCard.tsx';
import { CompanyForm } from './CompanyForm.tsx';

export const CompanyPage = restricted('company:write', 'company.title', CompanySettings);

function CompanySettings(): ReactNode {
  const intl = useIntl();
  const company = useCompany();
  return (
    <Page
      title={intl.formatMessage({ id: 'company.title' })}
      description={intl.formatMessage({ id: 'company.description' })}
    >
      <FormCard>{company ? <CompanyForm key={company.id} company={company} /> : <Skeleton />}</FormCard>
      <RetentionCard key={company?.id} />
    </Page>
  );
}
