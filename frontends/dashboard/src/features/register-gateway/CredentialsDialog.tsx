import type { RegisteredGateway } from '@valvur/contracts';
import { usePathTo } from '@valvur/sdk';
import { CopyField, FieldRow, FormActions, LinkButton, Modal, Notice } from '@valvur/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { isLoopback, mosquittoCommand } from './connection-help.ts';

export function CredentialsDialog(props: { gateway: RegisteredGateway; onClose: () => void }): ReactNode {
  const { gateway, onClose } = props;
  const { host, port, clientId, username, password } = gateway.mqtt;
  const intl = useIntl();
  const pathTo = usePathTo();

  return (
    <Modal
      title={intl.formatMessage({ id: 'credentials.title' }, { name: gateway.name })}
      size="large"
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Notice tone="warning" icon={KeyRound}>
        <FormattedMessage id="credentials.once" />
      </Notice>
      <CopyField label={intl.formatMessage({ id: 'credentials.tasmota' })} value={gateway.setup.tasmota} />
      {isLoopback(host) && (
        <Notice>
          <FormattedMessage id="credentials.loopback" values={{ host, option: <code>--host</code> }} />
        </Notice>
      )}
      <FieldRow>
        <CopyField label={intl.formatMessage({ id: 'credentials.host' })} value={host} />
        <CopyField label={intl.formatMessage({ id: 'credentials.port' })} value={String(port)} />
        <CopyField label={intl.formatMessage({ id: 'credentials.clientId' })} value={clientId} />
      </FieldRow>
      <FieldRow>
        <CopyField label={intl.formatMessage({ id: 'credentials.username' })} value={username} />
        <CopyField label={intl.formatMessage({ id: 'credentials.password' })} value={password} />
      </FieldRow>
      <CopyField
        label={intl.formatMessage({ id: 'credentials.mosquitto' })}
        value={mosquittoCommand(gateway)}
      />
      <FormActions>
        <LinkButton variant="primary" to={pathTo('gateway', { id: gateway.id })}>
          <FormattedMessage id="credentials.done" />
        </LinkButton>
      </FormActions>
    </Modal>
  );
}
