import { Card, EmptyState, Page } from '@valvur/ui';
import { Construction } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useIntl } from 'react-intl';

type Area = 'companies' | 'subscriptions' | 'payments' | 'reports';

/** A page that says plainly that its part of the admin area does not exist yet. */
export function unavailablePage(area: Area): ComponentType {
  return function UnavailablePage(): ReactNode {
    const intl = useIntl();
    return (
      <Page title={intl.formatMessage({ id: `${area}.title` })}>
        <Card>
          <EmptyState
            icon={Construction}
            title={intl.formatMessage({ id: 'unavailable.title' })}
            description={intl.formatMessage({ id: `${area}.unavailable` })}
          />
        </Card>
      </Page>
    );
  };
}
