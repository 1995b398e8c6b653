import { Button, Form } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { Failure } from '../auth/Failure.tsx';
import type { MessageId } from '../locale/messages.ts';

interface ActionFormProps {
  action: { error: Error | null; isPending: boolean };
  submitLabel: MessageId;
  onSubmit: () => void;
  children?: ReactNode;
}

/** A form that sends one request, and says why if it is refused. */
export function ActionForm({ action, submitLabel, onSubmit, children }: ActionFormProps): ReactNode {
  function submit(): void {
    if (!action.isPending) onSubmit();
  }

  return (
    <Form onSubmit={submit}>
      <Failure error={action.error} />
      {children}
      <Button type="submit" variant="primary" isPending={action.isPending}>
        <FormattedMessage id={submitLabel} />
      </Button>
    </Form>
  );
}
