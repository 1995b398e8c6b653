import { usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { DeadEnd } from './DeadEnd.tsx';

export function NotFoundPage(): ReactNode {
  const pathTo = usePathTo();
  return (
    <DeadEnd icon={Compass} title="notFound.title" description="notFound.description">
      <LinkButton variant="primary" to={pathTo('home')}>
        <FormattedMessage id="notFound.home" />
      </LinkButton>
      <LinkButton to={pathTo('dashboard')}>
        <FormattedMessage id="menu.panel" />
      </LinkButton>
    </DeadEnd>
  );
}
