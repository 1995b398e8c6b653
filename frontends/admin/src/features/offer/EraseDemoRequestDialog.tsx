import { type DemoRequest, demoRequestRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog, useAnnounceChange } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

export function EraseDemoRequestDialog(props: { request: DemoRequest; onClose: () => void }): ReactNode {
  const { request, onClose } = props;
  const intl = useIntl();
  const erase = useCommand(demoRequestRoutes.eraseDemoRequest);
  const announce = useAnnounceChange();

  function finish(): void {
    announce(intl.formatMessage({ id: 'demo.erased' }));
    onClose();
  }

  return (
    <ConfirmationDialog
      name={request.name}
      wording={{ warning: intl.formatMessage({ id: 'demo.erase.warning' }) }}
      command={erase}
      onConfirm={() => erase.mutate({ params: { id: request.id } }, { onSuccess: finish })}
      onClose={onClose}
    />
  );
}
