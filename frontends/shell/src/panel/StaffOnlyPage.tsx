import { usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { DeadEnd } from '../errors/DeadEnd.tsx';

export function StaffOnlyPage(): ReactNode {
  const pathTo = usePathTo();
  return (
    <DeadEnd icon={ShieldX} title="staffOnly.title" description="staffOnly.description">
      <LinkButton to={pathTo('dashboard')}>
        <FormattedMessage id="menu.panel" />
      </LinkButton>
    </DeadEnd>
  );
}
