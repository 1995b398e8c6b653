import { EmptyState } from '@valvur/ui';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { PlainLayout } from '../layouts/PlainLayout.tsx';
import { Account } from './Account.tsx';

export function NoCompanyPage(): ReactNode {
  const intl = useIntl();
  return (
    <PlainLayout>
      <div>
        <EmptyState
          icon={Building2}
          title={intl.formatMessage({ id: 'noCompany.title' })}
          description={intl.formatMessage({ id: 'noCompany.description' })}
        />
        <Account />
      </div>
    </PlainLayout>
  );
}
