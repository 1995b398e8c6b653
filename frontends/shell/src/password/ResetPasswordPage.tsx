import { usePathTo, useSessionState } from '@valvur/sdk';
import { LinkButton, showToast, TextLink } from '@valvur/ui';
import type { ReactNode } from 'react';
import { FormattedMessage, useIntl } from 'react-intl';
import { Navigate } from 'react-router';
import { orThrow, useAuthAction } from '../auth/actions.ts';
import { AuthPage } from '../auth/AuthPage.tsx';
import { BackToLogin } from '../auth/BackToLogin.tsx';
import { ActionForm } from '../forms/ActionForm.tsx';
import { Field } from '../forms/Field.tsx';
import { CONFIRMATION, NEW_PASSWORD } from '../forms/rules.ts';
import { useFields } from '../forms/useFields.ts';
import { RequireSession } from '../routing/RequireSession.tsx';

/** A mailed link or code has signed the user in a moment ago, which stands in for the old password. */
export function ResetPasswordPage(): ReactNode {
  const pathTo = usePathTo();
  const { status } = useSessionState();

  if (status === 'loading') return null;
  if (status === 'signed-in') {
    return (
      <RequireSession>
        <NewPassword />
      </RequireSession>
    );
  }
  return (
    <AuthPage title="reset.title" lead="reset.needsLink" footer={<BackToLogin />}>
      <LinkButton variant="primary" to={pathTo('forgotPassword')}>
        <FormattedMessage id="reset.askForLink" />
      </LinkButton>
    </AuthPage>
  );
}

function NewPassword(): ReactNode {
  const intl = useIntl();
  const pathTo = usePathTo();
  const { field, submit } = useFields({ password: NEW_PASSWORD, confirmation: CONFIRMATION });
  const save = useAuthAction(
    (auth, password: string) => orThrow(auth.updateUser({ password })),
    () => showToast({ message: intl.formatMessage({ id: 'password.changed' }) }),
  );

  if (save.isSuccess) return <Navigate to={pathTo('dashboard')} replace />;
  return (
    <AuthPage
      title="reset.title"
      lead="password.endsOthers"
      footer={
        save.isError && (
          <TextLink to={pathTo('forgotPassword')}>
            <FormattedMessage id="reset.askForLink" />
          </TextLink>
        )
      }
    >
      <ActionForm
        action={save}
        submitLabel="password.save"
        onSubmit={submit(({ password }) => save.mutate(password))}
      >
        <Field kind="newPassword" {...field('password')} />
        <Field kind="confirmation" {...field('confirmation')} />
      </ActionForm>
    </AuthPage>
  );
}
