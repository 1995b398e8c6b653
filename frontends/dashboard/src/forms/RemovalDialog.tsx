import type { RouteContract, RouteRequest } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { ConfirmationDialog, useAnnounceChange } from '@valvur/sdk/panel';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';

/** What is deleted in the plain sense of the confirmation's own words. */
const DELETED = ['site', 'scenario', 'contact', 'webhook', 'rule', 'report'] as const;
type DeletedSubject = (typeof DELETED)[number];

function isDeleted(subject: string): subject is DeletedSubject {
  return DELETED.some((each) => each === subject);
}

interface RemovalDialogProps<Route extends RouteContract> {
  /** Chooses the `remove.*` messages. */
  subject: DeletedSubject | 'member' | 'invitation' | 'apiKey' | 'sso' | 'retirement';
  name: string;
  /** For a warning that says how many things go with it. */
  count?: number;
  route: Route;
  request: RouteRequest<Route>;
  onRemoved?: () => void;
  onClose: () => void;
}

/** Asks first, says what the removal leads to, and announces it when it is done. */
export function RemovalDialog<Route extends RouteContract>(props: RemovalDialogProps<Route>): ReactNode {
  const { subject, name, count, route, request, onRemoved, onClose } = props;
  const intl = useIntl();
  const remove = useCommand(route);
  const announce = useAnnounceChange();
  const warning = intl.formatMessage({ id: `remove.${subject}.warning` }, { count });

  function finish(): void {
    announce(intl.formatMessage({ id: `remove.${subject}.done` }, { name }));
    onClose();
    onRemoved?.();
  }

  const wording = isDeleted(subject)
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
