import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function AddGatewayButton(): ReactNode {
  const pathTo = usePathTo();
  if (!useCan('gateways:write')) return null;
  return (
    <LinkButton variant="primary" icon={Plus} to={pathTo('addGateway')}>
      <FormattedMessage id="register.title" />
    </LinkButton>
  );
}
