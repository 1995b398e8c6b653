import { Button, FormActions, Modal, Notice } from '@valvur/ui';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';

interface ShownOnceDialogProps {
  title: string;
  warning: string;
  onClose: () => void;
  children: ReactNode;
}

/** Holds a secret that cannot be read again, so a stray click or Escape does not close it. */
export function ShownOnceDialog({ title, warning, onClose, children }: ShownOnceDialogProps): ReactNode {
  return (
    <Modal title={title} size="large" closeOnClickOutside={false} onClose={onClose}>
      <Notice tone="warning" icon={KeyRound}>
        {warning}
      </Notice>
      {children}
      <FormActions>
        <Button variant="primary" onPress={onClose}>
          <FormattedMessage id="form.copied" />
        </Button>
      </FormActions>
    </Modal>
  );
}
