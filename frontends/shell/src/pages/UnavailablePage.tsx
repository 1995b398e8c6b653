import { Card, EmptyState, Page } from '@valvur/ui';
import { Construction } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** Says plainly that a part of the menu does not exist yet. */
export function UnavailablePage({ area }: { area: 'reports' }): ReactNode {
  const intl = useIntl();
  return (
    <Page title={intl.formatMessage({ id: `menu.${area}` })}>
      <Card>
        <EmptyState
          icon={Construction}
          title={intl.formatMessage({ id: 'unavailable.title' })}
          description={intl.formatMessage({ id: `unavailable.${area}` })}
        />
      </Card>
    </Page>
  );
}
