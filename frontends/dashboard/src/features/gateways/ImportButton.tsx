import { useCan, usePathTo } from '@valvur/sdk';
import { LinkButton } from '@valvur/ui';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

export function ImportButton(): ReactNode {
  const pathTo = usePathTo();
  if (!useCan('gateways:write')) return null;
  return (
    <LinkButton icon={FileUp} to={pathTo('importGateways')}>
      <FormattedMessage id="gateways.link.import" />
    </LinkButton>
  );
}
