import type { RouteContract, RouteRequest } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { ConfirmationDialog } from './ConfirmationDialog.tsx';
import { useAnnounceChange } from './useAnnounceChange.ts';

interface RemovalDialogProps<Route extends RouteContract> {
  /** Chooses the `remove.*` messages. */
  subject: 'site' | 'member' | 'invitation' | 'apiKey' | 'sso' | 'retirement';
  name: string;
  route: Route;
  request: RouteRequest<Route>;
  onClose: () => void;
}

/** Asks first, says what the removal leads to, and announces it when it is done. */
export function RemovalDialog<Route extends RouteContract>(props: RemovalDialogProps<Route>): ReactNode {
  const { subject, name, route, request, onClose } = props;
  const intl = useIntl();
  const remove = useCommand(route);
  const announce = useAnnounceChange();
  const warning = intl.formatMessage({ id: `remove.${subject}.warning` });

  function finish(): void {
    announce(intl.formatMessage({ id: `remove.${subject}.done` }, { name }));
    onClose();
  }

  // Only a site is deleted in the plain sense of the confirmation's own words.
  const wording =
    subject === 'site'
      ? { warning }
      : {
          warning,
          title: intl.formatMessage({ id: `remove.${subject}.title` }, { name }),
          yes: intl.formatMessage({ id: `remove.${subject}.yes` }),
        };

  return (
    <ConfirmationDialog
      name={name}
      wording={wording}
      command={remove}
      onConfirm={() => remove.mutate(request, { onSuccess: finish })}
      onClose={onClose}
    />
  );
}
