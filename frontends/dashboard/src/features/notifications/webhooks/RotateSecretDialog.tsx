import { type Webhook, webhookRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { WebhookSecretDialog } from './WebhookSecretDialog.tsx';

export function RotateSecretDialog({
  webhook: { id, name },
  onClose,
}: {
  webhook: Webhook;
  onClose: () => void;
}): ReactNode {
  const intl = useIntl();
  const rotate = useCommand(webhookRoutes.rotateWebhookSecret);

  if (rotate.data) return <WebhookSecretDialog webhook={rotate.data} onClose={onClose} />;
  return (
    <ConfirmationDialog
      name={name}
      wording={{
        title: intl.formatMessage({ id: 'webhook.rotate.title' }, { name }),
        warning: intl.formatMessage({ id: 'webhook.rotate.warning' }),
        yes: intl.formatMessage({ id: 'webhook.rotate.yes' }),
      }}
      command={rotate}
      onConfirm={() => rotate.mutate({ params: { id } })}
      onClose={onClose}
    />
  );
}
