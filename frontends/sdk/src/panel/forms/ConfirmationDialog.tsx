import { DeleteConfirmation, type DeleteWording } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { errorMessageOf } from '../loading/error-message.ts';

interface ConfirmationDialogProps {
  name: string;
  /** Without a `yes` of its own it is a deletion, and the buttons say so. */
  wording: Omit<DeleteWording, 'no'>;
  /** The request that confirming sends. */
  command?: { isPending: boolean; error: Error | null };
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be taken back, and stays open with the reason if it is refused. */
export function ConfirmationDialog({ wording, command, ...dialog }: ConfirmationDialogProps): ReactNode {
  const intl = useIntl();
  return (
    <DeleteConfirmation
      {...dialog}
      wording={{ ...wording, no: wording.yes && intl.formatMessage({ id: 'form.cancel' }) }}
      isPending={command?.isPending}
      error={command?.error ? intl.formatMessage({ id: errorMessageOf(command.error) }) : undefined}
    />
  );
}
