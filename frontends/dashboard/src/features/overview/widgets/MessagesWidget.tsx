import { gatewayMessageRoutes, type SiteFilter } from '@valvur/contracts';
import { usePathTo, useResource } from '@valvur/sdk';
import { Row, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { MessageSubject, MessageYield } from '../../gateway-messages/MessageParts.tsx';
import { OVERVIEW_POLL_MS, ROWS_PER_WIDGET } from '../overview-queries.ts';
import { RowWidget } from './Widget.tsx';

export function MessagesWidget({ site }: { site: SiteFilter }): ReactNode {
  const pathTo = usePathTo();
  const messages = useResource(
    gatewayMessageRoutes.listGatewayMessages,
    { query: { ...site, limit: ROWS_PER_WIDGET } },
    { pollMs: OVERVIEW_POLL_MS },
  );

  return (
    <RowWidget title="overview.messages" query={messages} empty="messages.empty.description">
      {(message) => (
        <Row
          key={message.id}
          to={pathTo('gateway', { id: message.gatewayId })}
          title={message.gatewayName}
          detail={<MessageSubject message={message} />}
          value={<MessageYield message={message} />}
          valueDetail={<TimeAgo at={message.at} />}
        />
      )}
    </RowWidget>
  );
}
