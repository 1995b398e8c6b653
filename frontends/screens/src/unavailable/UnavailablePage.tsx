import { usePathTo } from '@valvur/sdk';
import { Card, EmptyState, LinkButton, Page } from '@valvur/ui';
import { Construction } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

/** Says plainly that a company cannot have screens of its own yet. */
export function UnavailablePage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  return (
    <Page title={intl.formatMessage({ id: 'screens.title' })}>
      <Card>
        <EmptyState
          icon={Construction}
          title={intl.formatMessage({ id: 'unavailable.title' })}
          description={intl.formatMessage({ id: 'unavailable.description' })}
          action={
            <LinkButton to={pathTo('screenExample')}>
              <FormattedMessage id="unavailable.action" />
            </LinkButton>
          }
        />
      </Card>
    </Page>
  );
}
