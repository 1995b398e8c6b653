import type { UserAttributes } from '@supabase/auth-js';
import { Modal, showToast } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { CONFIRMATION, NEW_PASSWORD } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { ProofField, useProof } from './ProofField.tsx';

export function ChangePasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const proof = useProof();
  const { field, submit } = useFields({
    proof: proof.rule,
    password: NEW_PASSWORD,
    confirmation: CONFIRMATION,
  });
  const save = useAuthAction(
    (auth, change: UserAttributes) => orThrow(auth.updateUser(change)),
    () => {
      showToast({ message: intl.formatMessage({ id: 'password.changed' }) });
      onClose();
    },
  );

  return (
    <Modal title={intl.formatMessage({ id: 'password.change' })} size="small" onClose={onClose}>
      <ActionForm
        action={save}
        submitLabel="password.save"
        onSubmit={submit(({ proof: given, password }) =>
          save.mutate({ password, current_password: given.password, nonce: given.nonce }),
        )}
      >
        <ProofField proof={proof} field={field('proof')} />
        <Field kind="newPassword" {...field('password')} />
        <Field kind="confirmation" {...field('confirmation')} />
      </ActionForm>
    </Modal>
  );
}
