import { useUser } from '@valvur/sdk';
import { Modal, showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { CodeForm } from '../codes/CodeForm.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { PHONE } from '../forms/rules.ts';
import { Stack } from '../forms/Stack.tsx';
import { useFields } from '../forms/useFields.ts';

export function PhoneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const current = useUser()?.phone;
  const { field, submit } = useFields({ phone: PHONE });
  const begin = useAuthAction((auth, phone: string) => orThrow(auth.updateUser({ phone })));

  function finish(): void {
    showToast({ message: intl.formatMessage({ id: 'phone.confirmed' }) });
    onClose();
  }

  return (
    <Modal
      title={intl.formatMessage({ id: current ? 'phone.change' : 'phone.add' })}
      size="small"
      closeOnClickOutside={!begin.isSuccess}
      onClose={onClose}
    >
      {begin.isSuccess ? (
        <PhoneConfirmation phone={begin.variables} onVerified={finish} />
      ) : (
        <ActionForm
          action={begin}
          submitLabel="code.send"
          onSubmit={submit(({ phone }) => (phone === current ? onClose() : begin.mutate(phone)))}
        >
          <Field kind="phone" {...field('phone')} />
        </ActionForm>
      )}
    </Modal>
  );
}

function PhoneConfirmation({ phone, onVerified }: { phone: string; onVerified: () => void }): ReactNode {
  return (
    <Stack>
      <p>
        <FormattedMessage id="code.sentTo" values={{ address: phone }} />
      </p>
      <CodeForm
        verify={(auth, token) => orThrow(auth.verifyOtp({ phone, token, type: 'phone_change' }))}
        resend={(auth) => orThrow(auth.resend({ phone, type: 'phone_change' }))}
        onVerified={onVerified}
      />
    </Stack>
  );
}
