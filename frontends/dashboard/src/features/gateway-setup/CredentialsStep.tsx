import type { RegisteredGateway } from '@valvur/contracts';
import { Button, CopyField, FieldRow, FormActions, FormCard, Notice } from '@valvur/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { LoopbackNotice } from './LoopbackNotice.tsx';
import type { WayIn } from './ways-in.ts';
import { WayTabs } from './WayTabs.tsx';

interface CredentialsStepProps {
  gateway: RegisteredGateway;
  way: WayIn;
  onWayChange: (way: WayIn) => void;
  onNext: () => void;
}

export function CredentialsStep({ gateway, way, onWayChange, onNext }: CredentialsStepProps): ReactNode {
  const intl = useIntl();
  const { username, password } = gateway.mqtt;
  return (
    <FormCard>
      <Notice tone="warning" icon={KeyRound}>
        <FormattedMessage id="credentials.once" />
      </Notice>
      <LoopbackNotice />
      <WayTabs way={way} onChange={onWayChange}>
        <CopyField label={intl.formatMessage({ id: `setup.snippet.${way}` })} value={gateway.setup[way]} />
        <Address gateway={gateway} way={way} />
        <FieldRow>
          <CopyField label={intl.formatMessage({ id: 'credentials.username' })} value={username} />
          <CopyField label={intl.formatMessage({ id: 'credentials.password' })} value={password} />
        </FieldRow>
      </WayTabs>
      <FormActions>
        <Button variant="primary" onPress={onNext}>
          <FormattedMessage id="credentials.next" />
        </Button>
      </FormActions>
    </FormCard>
  );
}

function Address({
  gateway: { mqtt, nats, senmlUrl },
  way,
}: {
  gateway: RegisteredGateway;
  way: WayIn;
}): ReactNode {
  const intl = useIntl();
  if (way === 'http') {
    return <CopyField label={intl.formatMessage({ id: 'credentials.senmlUrl' })} value={senmlUrl} />;
  }
  if (way === 'nats') {
    return (
      <FieldRow>
        <CopyField label={intl.formatMessage({ id: 'credentials.natsUrl' })} value={nats.url} />
        <CopyField
          label={intl.formatMessage({ id: 'credentials.subjectPrefix' })}
          value={nats.subjectPrefix}
        />
        <CopyField label={intl.formatMessage({ id: 'credentials.inboxPrefix' })} value={nats.inboxPrefix} />
      </FieldRow>
    );
  }
  return (
    <FieldRow>
      <CopyField label={intl.formatMessage({ id: 'credentials.host' })} value={mqtt.host} />
      <CopyField
        label={intl.formatMessage({ id: 'credentials.port' }, { tls: mqtt.tls })}
        value={String(mqtt.port)}
      />
      <CopyField label={intl.formatMessage({ id: 'credentials.clientId' })} value={mqtt.clientId} />
    </FieldRow>
  );
}
