import { type Gateway, gatewayRoutes, MAX_NAME_LENGTH, Name } from '@valvur/contracts';
import { useCommand } from '@valvur/sdk';
import { Button, Form, FormActions, Modal, showToast, TextField } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { ErrorNotice } from '../../loading/ErrorNotice.tsx';
import { CredentialsDialog } from './CredentialsDialog.tsx';

export function RegisterGatewayDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const register = useCommand(gatewayRoutes.registerGateway);
  const [name, setName] = useState('');
  const [showErrors, setShowErrors] = useState(false);
  const isValid = Name.safeParse(name).success;

  function submit(): void {
    setShowErrors(true);
    if (isValid && !register.isPending) register.mutate({ body: { name } }, { onSuccess: confirm });
  }

  function confirm(gateway: Gateway): void {
    showToast({ message: intl.formatMessage({ id: 'register.done' }, { name: gateway.name }) });
  }

  if (register.data) return <CredentialsDialog gateway={register.data} onClose={onClose} />;
  return (
    <Modal
      title={intl.formatMessage({ id: 'register.title' })}
      closeOnClickOutside={!register.isPending}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <ErrorNotice error={register.error} />
        <TextField
          label={intl.formatMessage({ id: 'gateway.name' })}
          description={intl.formatMessage({ id: 'register.name.description' })}
          error={
            showErrors && !isValid
              ? intl.formatMessage({ id: 'form.name.invalid' }, { max: MAX_NAME_LENGTH })
              : undefined
          }
          value={name}
          onChange={setName}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is the only field of a dialog just asked for
          autoFocus
        />
        <FormActions>
          <Button onPress={onClose}>
            <FormattedMessage id="form.cancel" />
          </Button>
          <Button type="submit" variant="primary" isPending={register.isPending}>
            <FormattedMessage id="register.submit" />
          </Button>
        </FormActions>
      </Form>
    </Modal>
  );
}
