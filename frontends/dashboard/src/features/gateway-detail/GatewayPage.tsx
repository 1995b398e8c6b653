import type { Gateway } from '@valvur/contracts';
import { ApiError } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Badge, Card, EmptyState, Page, Section } from '@valvur/ui';
import { MapPin, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { useParams } from 'react-router';
import { MessageLog } from '../gateway-messages/MessageLog.tsx';
import { Rejections } from '../gateway-messages/Rejections.tsx';
import { ConnectSteps } from '../gateway-setup/ConnectSteps.tsx';
import type { IssuedCredentials } from '../gateway-setup/progress.ts';
import { useGateway } from '../gateways/gateway-queries.ts';
import { GatewayStatus } from '../gateways/GatewayStatus.tsx';
import { useListAsParent } from '../gateways/useListAsParent.ts';
import { GatewaySensors } from '../sensors/GatewaySensors.tsx';
import { GatewayActions } from './GatewayActions.tsx';
import { GatewayCommands } from './GatewayCommands.tsx';
import { GatewayFacts, GatewayVitals } from './GatewayFacts.tsx';
import { GatewayNotices } from './GatewayNotices.tsx';
import { GatewayRules } from './GatewayRules.tsx';

export function GatewayPage(): ReactNode {
  const id = useParams()['id'];
  // Keyed, so that one gateway's secret or place in a list is never shown on another's page.
  return <OneGateway key={id} id={id} />;
}

function OneGateway({ id }: { id: string | undefined }): ReactNode {
  const intl = useIntl();
  const parent = useListAsParent();
  const query = useGateway(id);
  const [issued, setIssued] = useState<IssuedCredentials>();
  const isMissing = query.error instanceof ApiError && query.error.code === 'gateway_not_found';
  const gateway = isMissing ? undefined : query.data;

  if (issued) return <ConnectSteps issued={issued} onDone={() => setIssued(undefined)} />;
  return (
    <Page
      parent={parent}
      title={gateway?.name ?? intl.formatMessage({ id: 'gateway.title' })}
      status={
        gateway && (
          <>
            <GatewayStatus gateway={gateway} />
            {gateway.siteName && <Badge icon={MapPin}>{gateway.siteName}</Badge>}
          </>
        )
      }
      description={gateway?.description}
      actions={gateway && <GatewayActions gateway={gateway} onIssued={setIssued} />}
    >
      {isMissing ? (
        <Card>
          <EmptyState
            icon={SearchX}
            title={intl.formatMessage({ id: 'gateway.notFound.title' })}
            description={intl.formatMessage({ id: 'gateway.notFound.description' })}
          />
        </Card>
      ) : (
        <Loaded query={query} height="24rem">
          {(loaded) => <GatewaySections gateway={loaded} />}
        </Loaded>
      )}
    </Page>
  );
}

function GatewaySections({ gateway }: { gateway: Gateway }): ReactNode {
  const intl = useIntl();
  return (
    <>
      <GatewayNotices gateway={gateway} />
      <GatewayVitals gateway={gateway} />
      <GatewaySensors gateway={gateway} />
      <GatewayFacts gateway={gateway} />
      <GatewayRules gatewayId={gateway.id} />
      <GatewayCommands gateway={gateway} />
      <Rejections gatewayId={gateway.id} />
      <Section title={intl.formatMessage({ id: 'messages.title' })}>
        <MessageLog gatewayId={gateway.id} />
      </Section>
    </>
  );
}
