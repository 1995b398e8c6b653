import { Page } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { SubscriptionList } from './SubscriptionList.tsx';

export function SubscriptionsPage(): ReactNode {
  const intl = useIntl();
  return (
    <Page
      title={intl.formatMessage({ id: 'contracts.title' })}
      description={intl.formatMessage({ id: 'contracts.description' })}
    >
      <SubscriptionList />
    </Page>
  );
}
