import type { GatewayMessage, Page } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { Card, Row, RowList, TimeAgo } from '@valvur/ui';
import type { ReactNode } from 'react';
import { type Loadable, Loaded } from '../../loading/Loaded.tsx';
import { MessageSubject, MessageYield } from './MessageParts.tsx';

interface RecentMessagesProps {
  query: Loadable<Page<GatewayMessage>>;
  showsGateway: boolean;
  empty: ReactNode;
}

/** Two lines a message, to fit a widget. */
export function RecentMessages({ query, showsGateway, empty }: RecentMessagesProps): ReactNode {
  const pathTo = usePathTo();

  function rowOf(message: GatewayMessage): ReactNode {
    const subject = <MessageSubject message={message} />;
    const source = showsGateway
      ? { to: pathTo('gateway', { id: message.gatewayId }), title: message.gatewayName, detail: subject }
      : { title: subject };
    return (
      <Row
        key={message.id}
        {...source}
        value={<MessageYield message={message} />}
        valueDetail={<TimeAgo at={message.at} />}
      />
    );
  }

  return (
    <Loaded query={query}>
      {({ items }) => <Card>{items.length === 0 ? empty : <RowList>{items.map(rowOf)}</RowList>}</Card>}
    </Loaded>
  );
}
