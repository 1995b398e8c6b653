import { Button, Form, FormActions, Modal } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { ErrorNotice } from '../loading/ErrorNotice.tsx';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** The request that submitting sends. */
  command: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Fields in a modal, with the server's refusal and the two buttons under them. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, command, onSubmit, onClose, children } = props;

  function submitOnce(): void {
    if (!command.isPending) onSubmit();
  }

  return (
    <Modal title={title} closeOnClickOutside={!command.isPending} onClose={onClose}>
      <Form onSubmit={submitOnce}>
        {children}
        <ErrorNotice error={command.error} />
        <FormActions>
          <Button onPress={onClose}>
            <FormattedMessage id="form.cancel" />
          </Button>
          <Button type="submit" variant="primary" isPending={command.isPending}>
            {submitLabel}
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}
