import type { WebhookWithSecret } from '@valvur/contracts';
import { CopyField, FormText } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ShownOnceDialog } from '../../../forms/ShownOnceDialog.tsx';

export function WebhookSecretDialog({
  webhook,
  onClose,
}: {
  webhook: WebhookWithSecret;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  return (
    <ShownOnceDialog
      title={intl.formatMessage({ id: 'webhook.secret.title' }, { name: webhook.name })}
      warning={intl.formatMessage({ id: 'webhook.secret.once' })}
      onClose={onClose}
    >
      <CopyField label={intl.formatMessage({ id: 'webhook.secret' })} value={webhook.secret} />
      <FormText>
        <FormattedMessage id="webhook.secret.description" />
      </FormText>
    </ShownOnceDialog>
  );
}
