import { useUser } from '@valvur/sdk';
import { Modal } from '@valvur/ui';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { NAME } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';

export function NameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const intl = useIntl();
  const { field, submit } = useFields({ name: NAME }, { name: useUser()?.name });
  const save = useAuthAction(
    (auth, name: string) => orThrow(auth.updateUser({ data: { full_name: name } })),
    onClose,
  );

  return (
    <Modal title={intl.formatMessage({ id: 'name.change' })} size="small" onClose={onClose}>
      <ActionForm
        action={save}
        submitLabel="settings.save"
        onSubmit={submit(({ name }) => save.mutate(name))}
      >
        <Field kind="fullName" {...field('name')} />
      </ActionForm>
    </Modal>
  );
}
