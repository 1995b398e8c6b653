import { demoRequestRoutes, offerRoutes } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useFinish } from '../../forms/useFinish.ts';

const ROUTES = { demo: demoRequestRoutes.eraseDemoRequest, quote: offerRoutes.eraseQuoteRequest };

interface EraseRequestDialogProps {
  kind: keyof typeof ROUTES;
  request: { id: string; name: string };
  onClose: () => void;
}

export function EraseRequestDialog({
  kind,
  request: { id, name },
  onClose,
}: EraseRequestDialogProps): ReactNode {
  const intl = useIntl();
  const erase = useCommand(ROUTES[kind]);
  const finish = useFinish(intl.formatMessage({ id: 'demo.erased' }), onClose);
  return (
    <ConfirmationDialog
      name={name}
      wording={{
        warning: intl.formatMessage({ id: kind === 'demo' ? 'demo.erase.warning' : 'quotes.erase.warning' }),
      }}
      command={erase}
      onConfirm={() => erase.mutate({ params: { id } }, finish)}
      onClose={onClose}
    />
  );
}
