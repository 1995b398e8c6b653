import { type SsoConnection, ssoRoutes } from '@valvur/contracts';
import { useResource } from '@valvur/sdk';
import { Loaded } from '@valvur/sdk/panel';
import { Badge, Button, Page } from '@valvur/ui';
import { CircleCheck, CircleDashed, PowerOff, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { restricted } from '../../access/restricted.tsx';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { SsoSteps } from './SsoSteps.tsx';

const MARKS = {
  off: { tone: 'neutral', icon: CircleDashed },
  unverified: { tone: 'warning', icon: TriangleAlert },
  on: { tone: 'neutral', icon: CircleCheck },
} as const;

export const SsoPage = restricted('sso:manage', 'sso.title', SingleSignOn);

function SingleSignOn(): ReactNode {
  const intl = useIntl();
  const query = useResource(ssoRoutes.getSso, {}, { changedBy: ['identity.sso.'] });
  const domain = query.data?.connection?.settings.domain;
  const [removedDomain, setRemovedDomain] = useState<string>();

  return (
    <Page
      title={intl.formatMessage({ id: 'sso.title' })}
      description={intl.formatMessage({ id: 'sso.description' })}
      status={query.data && <SsoStatus connection={query.data.connection} />}
      actions={
        domain && (
          <Button icon={PowerOff} onPress={() => setRemovedDomain(domain)}>
            <FormattedMessage id="sso.turnOff" />
          </Button>
        )
      }
    >
      <Loaded query={query} height="24rem">
        {({ connection }) => <SsoSteps connection={connection} />}
      </Loaded>
      {removedDomain && (
        <RemovalDialog
          subject="sso"
          name={removedDomain}
          route={ssoRoutes.removeSso}
          request={{}}
          onClose={() => setRemovedDomain(undefined)}
        />
      )}
    </Page>
  );
}

function SsoStatus({ connection }: { connection: SsoConnection | null }): ReactNode {
  const status = statusOf(connection);
  return (
    <Badge {...MARKS[status]}>
      <FormattedMessage id={`sso.status.${status}`} />
    </Badge>
  );
}

function statusOf(connection: SsoConnection | null): keyof typeof MARKS {
  if (!connection) return 'off';
  return connection.verified ? 'on' : 'unverified';
}
