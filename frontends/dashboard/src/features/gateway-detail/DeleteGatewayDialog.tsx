import { useMutation } from '@tanstack/react-query';
import { type Gateway, gatewayRoutes } from '@valvur/contracts';
import { usePathTo, usePlatform } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import { showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useNavigate } from 'react-router';

export function DeleteGatewayDialog({
  gateway,
  onClose,
}: {
  gateway: Gateway;
  onClose: () => void;
}): ReactNode {
  const { id, name, sensorCount } = gateway;
  const intl = useIntl();
  const pathTo = usePathTo();
  const navigate = useNavigate();
  const { api, refresher } = usePlatform();
  // Not `useCommand`: it would ask for the gateway again, and the page would call it not found.
  const remove = useMutation({
    mutationFn: () => api.call(gatewayRoutes.deleteGateway, { params: { id } }),
    onSuccess: () => {
      refresher.refresh({ queryKey: [gatewayRoutes.listGateways.path] });
      showToast({ message: intl.formatMessage({ id: 'gateway.deleted' }, { name }) });
      void navigate(pathTo('gateways'), { replace: true });
    },
  });
  const warning = [
    intl.formatMessage({ id: 'ui.delete.warning.device' }),
    intl.formatMessage({ id: 'gateway.delete.warning' }, { sensorCount }),
  ].join(' ');

  return (
    <ConfirmationDialog
      name={name}
      wording={{ warning }}
      command={remove}
      onConfirm={() => remove.mutate()}
      onClose={onClose}
    />
  );
}
