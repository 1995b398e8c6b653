import { ApiError, usePathTo } from '@valvur/sdk';
import { Badge, Card, EmptyState, Page, TimeAgo } from '@valvur/ui';
import { MapPin, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { Loaded } from '../../loading/Loaded.tsx';
import { useGateway } from '../gateways/gateway-queries.ts';
import { GatewayStatus } from '../gateways/GatewayStatus.tsx';
import { GatewayRules } from './GatewayRules.tsx';
import { GatewaySensors } from './GatewaySensors.tsx';
import { Rejections } from './Rejections.tsx';

export function GatewayPage(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const query = useGateway(useParams()['id'] ?? '');
  const gateway = query.data;

  return (
    <Page
      parent={{ to: pathTo('gateways'), label: intl.formatMessage({ id: 'gateways.title' }) }}
      title={gateway?.name ?? intl.formatMessage({ id: 'gateway.title' })}
      status={
        gateway && (
          <>
            <GatewayStatus gateway={gateway} />
            {gateway.siteName && <Badge icon={MapPin}>{gateway.siteName}</Badge>}
          </>
        )
      }
      description={
        gateway && (
          <FormattedMessage
            id={gateway.online || !gateway.lastSeenAt ? 'gateway.summary' : 'gateway.summary.offline'}
            values={{
              code: <code>{gateway.code}</code>,
              lastSeen: gateway.lastSeenAt && <TimeAgo at={gateway.lastSeenAt} />,
            }}
          />
        )
      }
    >
      {query.error instanceof ApiError && query.error.code === 'gateway_not_found' ? (
        <Card>
          <EmptyState
            icon={SearchX}
            title={intl.formatMessage({ id: 'gateway.notFound.title' })}
            description={intl.formatMessage({ id: 'gateway.notFound.description' })}
          />
        </Card>
      ) : (
        <Loaded query={query} height="24rem">
          {(loaded) => (
            <>
              <GatewaySensors key={loaded.id} gateway={loaded} />
              <Rejections gatewayId={loaded.id} />
              <GatewayRules gatewayId={loaded.id} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}
