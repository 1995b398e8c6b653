import type { CreatedApiKey } from '@valvur/contracts';
import { Button, CopyField, FormActions, Modal, Notice } from '@valvur/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { exampleRequest } from './example-request.ts';

export function SecretDialog({ apiKey, onClose }: { apiKey: CreatedApiKey; onClose: () => void }): ReactNode {
  const intl = useIntl();
  const example = exampleRequest(apiKey, location.origin);
  return (
    <Modal
      title={intl.formatMessage({ id: 'apiKey.secret.title' }, { name: apiKey.name })}
      size="large"
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Notice tone="warning" icon={KeyRound}>
        <FormattedMessage id="apiKey.secret.once" />
      </Notice>
      <CopyField label={intl.formatMessage({ id: 'apiKey.secret' })} value={apiKey.secret} />
      {example && <CopyField label={intl.formatMessage({ id: 'apiKey.example' })} value={example} />}
      <FormActions>
        <Button variant="primary" onPress={onClose}>
          <FormattedMessage id="apiKey.secret.done" />
        </Button>
      </FormActions>
    </Modal>
  );
}
