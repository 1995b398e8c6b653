import { type Gateway, gatewayRoutes, type RegisteredGateway } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import type { IssuedCredentials } from '../gateway-setup/progress.ts';

const ROUTES = { rotate: gatewayRoutes.rotateGatewaySecret, replace: gatewayRoutes.replaceGateway };

interface NewSecretDialogProps {
  purpose: keyof typeof ROUTES;
  gateway: Gateway;
  onIssued: (issued: IssuedCredentials) => void;
  onClose: () => void;
}

export function NewSecretDialog({ purpose, gateway, onIssued, onClose }: NewSecretDialogProps): ReactNode {
  const { id, name } = gateway;
  const intl = useIntl();
  const issue = useCommand(ROUTES[purpose]);

  function finish(registered: RegisteredGateway): void {
    // The last message bounds it from below, in case this computer's clock is behind.
    const lastSeenAt = registered.lastSeenAt ? Date.parse(registered.lastSeenAt) : 0;
    onIssued({ gateway: registered, at: Math.max(Date.now(), lastSeenAt + 1) });
  }

  return (
    <ConfirmationDialog
      name={name}
      wording={{
        title: intl.formatMessage({ id: `newSecret.${purpose}.title` }, { name }),
        warning: intl.formatMessage({ id: `newSecret.${purpose}.warning` }),
        yes: intl.formatMessage({ id: `newSecret.${purpose}.yes` }),
      }}
      command={issue}
      onConfirm={() => issue.mutate({ params: { id } }, { onSuccess: finish })}
      onClose={onClose}
    />
  );
}
