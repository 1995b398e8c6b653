import { useCan } from '@valvur/sdk';
import { Card, EmptyState, Notice, Page } from '@valvur/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { DeliveryRecord } from './DeliveryRecord.tsx';

export function NotificationsPage(): ReactNode {
  const intl = useIntl();
  const mayRead = useCan('deliveries:read');
  return (
    <Page
      title={intl.formatMessage({ id: 'menu.notifications' })}
      description={intl.formatMessage({ id: 'deliveries.description' })}
    >
      <Notice>
        <FormattedMessage id="unavailable.scenarios" />
      </Notice>
      {mayRead ? (
        <DeliveryRecord />
      ) : (
        <Card>
          <EmptyState
            icon={Lock}
            title={intl.formatMessage({ id: 'deliveries.forbidden.title' })}
            description={intl.formatMessage({ id: 'deliveries.forbidden.description' })}
          />
        </Card>
      )}
    </Page>
  );
}
