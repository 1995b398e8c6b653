import { EmptyState } from '@valvur/ui';
import { Router } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function NoGateways({ action }: { action: ReactNode }): ReactNode {
  const intl = useIntl();
  return (
    <EmptyState
      icon={Router}
      title={intl.formatMessage({ id: 'gateways.empty.title' })}
      description={intl.formatMessage({ id: 'gateways.empty.description' })}
      action={action}
    />
  );
}
