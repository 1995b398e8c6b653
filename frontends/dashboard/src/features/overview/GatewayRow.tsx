import type { Gateway } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Row, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { GatewayStatus } from '../gateways/GatewayStatus.tsx';

export function GatewayRow({ gateway }: { gateway: Gateway }): ReactNode {
  const pathTo = usePathTo();
  return (
    <Row
      to={pathTo('gateway', { id: gateway.id })}
      title={gateway.name}
      detail={gateway.siteName}
      value={<GatewayStatus gateway={gateway} />}
      valueDetail={gateway.presence !== 'online' && gateway.lastSeenAt && <TimeAgo at={gateway.lastSeenAt} />}
    />
  );
}
