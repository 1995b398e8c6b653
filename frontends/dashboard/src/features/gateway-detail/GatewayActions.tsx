import { type Gateway, gatewayRoutes } from '@valvur/contracts';
import { useCan, usePathTo } from '@valvur/sdk';
import { ActionMenu, Button, ButtonRow, LinkButton, type MenuAction } from '@valvur/ui';
import { Archive, Ellipsis, KeyRound, LifeBuoy, Pencil, Replace, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { RemovalDialog } from '../../forms/RemovalDialog.tsx';
import { EditGatewayDialog } from '../gateway-form/EditGatewayDialog.tsx';
import type { IssuedCredentials } from '../gateway-setup/progress.ts';
import { DeleteGatewayDialog } from './DeleteGatewayDialog.tsx';
import { NewSecretDialog } from './NewSecretDialog.tsx';

const ICONS = { rotate: KeyRound, replace: Replace, retire: Archive, delete: Trash2 };
type Action = keyof typeof ICONS;

interface GatewayActionsProps {
  gateway: Gateway;
  onIssued: (issued: IssuedCredentials) => void;
}

export function GatewayActions({ gateway, onIssued }: GatewayActionsProps): ReactNode {
  const intl = useIntl();
  const [dialog, setDialog] = useState<Action | 'edit'>();
  const pathTo = usePathTo();
  const helpButton = (
    <LinkButton icon={LifeBuoy} to={`${pathTo('addTicket')}?gatewayId=${gateway.id}`}>
      <FormattedMessage id="support.getHelp" />
    </LinkButton>
  );
  if (!useCan('gateways:write')) return helpButton;

  const isRetired = gateway.status === 'retired';
  const offered: Action[] = isRetired ? ['replace', 'delete'] : ['rotate', 'replace', 'retire', 'delete'];
  const actions = offered.map((action): MenuAction => ({
    label: intl.formatMessage({ id: `gateway.action.${action}` }),
    icon: ICONS[action],
    isDestructive: action === 'delete',
    onAction: () => setDialog(action),
  }));
  const close = (): void => setDialog(undefined);

  return (
    <ButtonRow>
      {helpButton}
      {!isRetired && (
        <Button icon={Pencil} onPress={() => setDialog('edit')}>
          <FormattedMessage id="action.edit" />
        </Button>
      )}
      <ActionMenu actions={actions}>
        <Button icon={Ellipsis} aria-label={intl.formatMessage({ id: 'gateway.moreActions' })} />
      </ActionMenu>
      {dialog === 'edit' && <EditGatewayDialog gateway={gateway} onClose={close} />}
      {(dialog === 'rotate' || dialog === 'replace') && (
        <NewSecretDialog purpose={dialog} gateway={gateway} onIssued={onIssued} onClose={close} />
      )}
      {dialog === 'retire' && (
        <RemovalDialog
          subject="retirement"
          name={gateway.name}
          route={gatewayRoutes.retireGateway}
          request={{ params: { id: gateway.id } }}
          onClose={close}
        />
      )}
      {dialog === 'delete' && <DeleteGatewayDialog gateway={gateway} onClose={close} />}
    </ButtonRow>
  );
}
