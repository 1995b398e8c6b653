import type { SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Router } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useGatewayPage } from '../../gateways/gateway-queries.ts';
import { GatewayRow } from '../GatewayRow.tsx';
import { listPath } from '../list-path.ts';
import { AttentionPanel, ROWS_PER_PANEL } from './AttentionPanel.tsx';
import { useRefetchOnCount } from './useRefetchOnCount.ts';

export function TroubledGateways({ site, count }: { site: SiteFilter; count: number }): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const gateways = useGatewayPage({ ...site, needsAttention: true, sort: 'name', limit: ROWS_PER_PANEL });
  useRefetchOnCount(gateways, count);

  return (
    <AttentionPanel
      tone="warning"
      icon={Router}
      title={intl.formatMessage({ id: 'overview.troubled.gateways' }, { count })}
      to={listPath(pathTo('gateways'), site, { needsAttention: 'true' })}
    >
      {gateways.data?.items.map((gateway) => (
        <GatewayRow key={gateway.id} gateway={gateway} />
      ))}
    </AttentionPanel>
  );
}
