import { usePathTo } from '@valvur/sdk';
import { DocumentTitle, EmptyState, LinkButton } from '@valvur/ui';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';

export function NotFoundPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const title = intl.formatMessage({ id: 'notFound.title' });
  return (
    <>
      <DocumentTitle title={title} />
      <EmptyState
        icon={Compass}
        title={title}
        description={intl.formatMessage({ id: 'notFound.description' })}
        action={
          <LinkButton to={pathTo('home')}>
            <FormattedMessage id="notFound.home" />
          </LinkButton>
        }
      />
    </>
  );
}
