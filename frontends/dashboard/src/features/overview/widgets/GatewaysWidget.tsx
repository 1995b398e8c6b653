import type { SiteFilter } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useGatewayPage } from '../../gateways/gateway-queries.ts';
import { GatewayRow } from '../GatewayRow.tsx';
import { listPath } from '../list-path.ts';
import { ROWS_PER_WIDGET } from '../overview-queries.ts';
import { RowWidget } from './Widget.tsx';

/** The newest are the ones still being set up, which have no message or reading to be seen by. */
export function GatewaysWidget({ site }: { site: SiteFilter }): ReactNode {
  const pathTo = usePathTo();
  const gateways = useGatewayPage({ ...site, sort: '-createdAt', limit: ROWS_PER_WIDGET });
  return (
    <RowWidget
      title="overview.gateways"
      to={listPath(pathTo('gateways'), site)}
      query={gateways}
      empty="overview.gateways.empty"
    >
      {(gateway) => <GatewayRow key={gateway.id} gateway={gateway} />}
    </RowWidget>
  );
}
